import { SHELL_LIMITS } from '../../limits.ts';
import { LimitError, notModelled, ProgramError } from '../../errors.ts';
import { Scanner } from '../scanner.ts';

// JavaScript's own expressions backtrack, so `(a*)*b` could freeze the page, and they prefer the
// first alternative where POSIX prefers the longest. Here a pattern maps sets of positions instead.

/** From the positions where a match may start, gives those where it may end. */
export type Matcher = (line: string, starts: readonly number[]) => number[];

export interface PatternSyntax {
  dialect: 'basic' | 'extended' | 'fixed';
  ignoreCase: boolean;
  /** Told how many positions are about to be tried. */
  spend: (work: number) => void;
}

const CLASSES = new Map(
  Object.entries({
    alpha: '\\p{L}',
    digit: '0-9',
    alnum: '\\p{L}0-9',
    upper: '\\p{Lu}',
    lower: '\\p{Ll}',
    space: '\\s',
    blank: ' \\t',
    punct: '!-\\/:-@\\[-`{-~',
    xdigit: '0-9A-Fa-f',
  }),
);
const ESCAPES = new Map(Object.entries({ '<': '\\b(?=\\w)', '>': '\\b(?<=\\w)' }));
const OPERATORS = {
  basic: { open: '\\(', close: '\\)', or: '\\|', repeat: /\*|\\[+?]|\\\{\d*,?\d*\\\}/y },
  extended: { open: '(', close: ')', or: '|', repeat: /[*+?]|\{\d*,?\d*\}/y },
};
const REPEAT_RANGES = new Map(Object.entries({ '*': '0,', '+': '1,', '?': '0,1' }));
const MAX_REPEAT = 32767;
/** What it costs to start a repetition, and to read a character of a pattern, against one position. */
const REPEAT_STEPS = 3;
const READING_STEPS = 50;

function patternError(cause: string): ProgramError {
  return new ProgramError(`grep: ${cause}`, 2);
}

function literal(text: string): string {
  return text.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&');
}

/** A piece that matches in one way at most, which is safe to leave to JavaScript. */
function single(source: string, { ignoreCase, spend }: PatternSyntax): Matcher {
  const expression = new RegExp(source, ignoreCase ? 'isuy' : 'suy');
  return (line, starts) => {
    spend(starts.length + 1);
    const ends: number[] = [];
    for (const start of starts) {
      expression.lastIndex = start;
      if (expression.test(line)) ends.push(expression.lastIndex);
    }
    return ends;
  };
}

function repeated(matcher: Matcher, operator: string, { spend }: PatternSyntax): Matcher {
  const bare = operator.replace(/[\\{}]/g, '');
  const [least = '', most = least] = (REPEAT_RANGES.get(bare) ?? bare).split(',');
  const [min, max] = [Number(least), most === '' ? Infinity : Number(most)];
  if (min > max || bare === '') throw patternError('Invalid content of \\{\\}');
  if (Math.max(min, Number(most)) > MAX_REPEAT) throw patternError('Regular expression too big');

  return (line, starts) => {
    spend(starts.length + REPEAT_STEPS);
    let frontier = starts;
    for (let count = 0; count < min; count++) frontier = matcher(line, frontier);
    const reached = new Set(frontier);
    for (let count = min; count < max && frontier.length > 0; count++) {
      frontier = matcher(line, frontier).filter((end) => !reached.has(end));
      for (const end of frontier) reached.add(end);
    }
    return [...reached];
  };
}

function readBracket(scanner: Scanner): string {
  const negation = scanner.take(/\^/y) ?? '';
  const members = scanner.take(/\]?(?:\[:\w+:\]|[^\]])*/y) ?? '';
  if (!scanner.skip(']')) throw patternError('Unmatched [, [^, [:, [., or [=');
  const translated = members.replace(/\[:(\w+):\]|[[\\\]]/g, (text, name?: string) => {
    const named = name === undefined ? `\\${text}` : CLASSES.get(name);
    if (named === undefined) throw notModelled(`the character class ${text}`);
    return named;
  });
  return `[${negation}${translated}]`;
}

function readEscape(scanner: Scanner): string {
  const character = scanner.take(/./suy);
  if (character === undefined) throw patternError('Trailing backslash');
  if (/[1-9]/.test(character)) throw notModelled('a back-reference in grep');
  if (/[wWsSbB]/.test(character)) return `\\${character}`;
  return ESCAPES.get(character) ?? literal(character);
}

function parse(scanner: Scanner, syntax: PatternSyntax): Matcher {
  const extended = syntax.dialect === 'extended';
  const { open, close, or, repeat } = extended ? OPERATORS.extended : OPERATORS.basic;

  function atom(first: boolean): Matcher {
    if (scanner.skip(open)) return alternatives(true);
    if (!extended && scanner.skip(close)) throw patternError('Unmatched ) or \\)');
    if (scanner.skip('[')) return single(readBracket(scanner), syntax);
    if (scanner.skip('\\')) return single(readEscape(scanner), syntax);
    const start = first ? scanner.take(/\^/y) : undefined;
    const special = start ?? scanner.take(extended ? /[.^$]/y : /\.|\$(?=$|\\[)|])/y);
    return single(special ?? literal(scanner.take(/./suy) ?? ''), syntax);
  }

  function alternatives(inGroup: boolean): Matcher {
    let steps: Matcher[] = [];
    const branches = [steps];
    while (inGroup ? !scanner.skip(close) : !scanner.atEnd) {
      if (scanner.atEnd) throw patternError('Unmatched ( or \\(');
      if (scanner.skip(or)) {
        branches.push((steps = []));
        continue;
      }
      let step = atom(steps.length === 0);
      for (let operator; (operator = scanner.take(repeat));)
        step = repeated(step, operator, syntax);
      steps.push(step);
    }
    return (line, starts) => {
      syntax.spend(branches.length);
      const follow = (branch: Matcher[]): readonly number[] =>
        branch.reduce((positions, step) => step(line, positions), starts);
      return [...new Set(branches.flatMap(follow))];
    };
  }

  return alternatives(false);
}

/** @throws {ProgramError} With GNU grep's message for a malformed pattern. */
export function compilePattern(pattern: string, syntax: PatternSyntax): Matcher {
  const limit = SHELL_LIMITS.patternLength;
  if (pattern.length > limit) throw new LimitError('the pattern', limit, 'characters');
  syntax.spend(READING_STEPS * (pattern.length + 1));
  const isPlain = syntax.dialect === 'fixed' || literal(pattern) === pattern;
  try {
    return isPlain ? single(literal(pattern), syntax) : parse(new Scanner(pattern), syntax);
  } catch (error) {
    throw error instanceof SyntaxError ? patternError('Invalid range end') : error;
  }
}
