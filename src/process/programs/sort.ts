import { compareText } from '../../text/compare.ts';
import { SHELL_LIMITS } from '../limits.ts';
import { LimitError, notModelled, ProgramError } from '../errors.ts';
import { joinWithinLimit } from '../streams.ts';
import { forEachInput, joinLines, linesOf } from './inputs.ts';
import { parseOptions } from './options.ts';
import type { Process } from '../process.ts';
import type { Task } from '../task.ts';

const OPTIONS = {
  letters: 'bfnruk:t:',
  names: { 'ignore-case': 'f', 'numeric-sort': 'n', reverse: 'r', unique: 'u', key: 'k' },
  others: 'cCdghimMoRsSTVz',
  usageExit: 2,
};

type Compare = (left: string, right: string) => number;

function leadingNumber(text: string): number {
  return Number(/^[ \t]*(-?(?:\d+\.?\d*|\.\d+))/.exec(text)?.[1] ?? 0);
}

/** @param inherited The options that hold for a key with none of its own. */
function keyComparison(key: string, separator: string | undefined, inherited: string): Compare {
  const [, first, before = '', last, after = ''] =
    /^([1-9]\d*)([bfnr]*)(?:,([1-9]\d*)([fnr]*))?$/.exec(key) ?? [];
  if (!first) throw notModelled(`the sort key ${key}`, 'FIELD[,FIELD] with b, f, n or r is.');
  const options = before + after || inherited;

  function textOf(line: string): string {
    // With no separator, the blanks before a field belong to it.
    const fields = line.split(separator ?? /(?<=[^ \t])(?=[ \t])/);
    const chosen = fields.slice(Number(first) - 1, last ? Number(last) : undefined);
    const joined = chosen.join(separator ?? '');
    const text = options.includes('b') ? joined.trimStart() : joined;
    return options.includes('f') ? text.toUpperCase() : text;
  }

  const direction = options.includes('r') ? -1 : 1;
  return options.includes('n')
    ? (left, right) => direction * (leadingNumber(textOf(left)) - leadingNumber(textOf(right)))
    : (left, right) => direction * compareText(textOf(left), textOf(right));
}

/** Sorts as in the C locale. */
export function* sort(process: Process): Task<number> {
  const { given, operands } = parseOptions('sort', process.args, OPTIONS);
  const separator = given.get('t')?.at(-1);
  if (separator === '') throw new ProgramError('sort: empty tab', 2);
  if (separator && separator.length > 1) {
    throw new ProgramError(`sort: multi-character tab '${separator}'`, 2);
  }
  const letters = [...given.keys()].join('');
  const keys = (given.get('k') ?? ['1']).map((key) => keyComparison(key, separator, letters));
  const limit = SHELL_LIMITS.sortKeys;
  if (keys.length > limit) throw new LimitError('this sort', limit, 'keys');
  const byKeys: Compare = (left, right) =>
    keys.reduce((order, compare) => order || compare(left, right), 0);

  let input = '';
  const allRead = yield* forEachInput(
    process,
    operands,
    ({ text }) => (input = joinWithinLimit(input, joinLines(linesOf(text)))),
    (path) => `cannot read: ${path}`,
  );
  if (!allRead) return 2;

  let lines = linesOf(input);
  if (given.has('u')) {
    lines.sort(byKeys);
    lines = lines.filter((line, at, all) => at === 0 || byKeys(all[at - 1] ?? '', line) !== 0);
  } else {
    const direction = given.has('r') ? -1 : 1;
    lines.sort((left, right) => byKeys(left, right) || direction * compareText(left, right));
  }
  process.out(joinLines(lines));
  return 0;
}
