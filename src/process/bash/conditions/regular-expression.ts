import { RE2JS, RE2JSException } from 're2js';
import { FatalError, LimitError } from '../../errors.ts';
import { SHELL_LIMITS, WORK_COSTS } from '../../limits.ts';
import type { Bash } from '../bash.ts';

const INVALID_EXPRESSION = 2;
const PIECE = /\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\./gs;

/** RE2 cannot backtrack, so nothing is slow. POSIX differs from it in what a backslash means. */
function inRe2Syntax(source: string): string {
  return source.replace(PIECE, (piece) => {
    if (piece.startsWith('[')) return piece.replaceAll('\\', '\\\\');
    if (/[1-9<>]/.test(piece))
      throw new FatalError(`matchbook: ${piece} after =~ is not modelled.`, 2);
    return /[wWsSbB]/.test(piece) ? piece : RE2JS.quote(piece.slice(1));
  });
}

/** `[[ TEXT =~ SOURCE ]]`, which also sets BASH_REMATCH. Returns the exit status. */
export function matchExpression(
  { process, variables }: Bash,
  text: string,
  source: string,
): number {
  const limit = SHELL_LIMITS.patternLength;
  if (source.length > limit) throw new LimitError('this pattern', limit, 'characters');
  let expression: RE2JS;
  try {
    expression = RE2JS.compile(inRe2Syntax(source), RE2JS.LONGEST_MATCH | RE2JS.DOTALL);
  } catch (error) {
    if (error instanceof RE2JSException) return INVALID_EXPRESSION;
    throw error;
  }
  process.spend(expression.programSize() * (WORK_COSTS.item + text.length * WORK_COSTS.character));
  const matcher = expression.matcher(text);
  const length = matcher.find() ? matcher.groupCount() + 1 : 0;
  variables.set(
    'BASH_REMATCH',
    Array.from({ length }, (_, group) => matcher.group(group) ?? ''),
  );
  return length > 0 ? 0 : 1;
}
