import { WORK_COSTS } from '../../limits.ts';
import { ByteOutput, bytesOf } from '../bytes.ts';
import { command, type CommandSpec } from '../command.ts';
import { filterLines } from '../inputs.ts';
import type { Options } from '../options.ts';
import { quoted } from '../quote.ts';

const CUT: CommandSpec = {
  operands: '[FILE]...',
  about: 'Prints some fields or bytes of each line. A list looks like 1,3-5,7-.',
  letters: 'b:c:d:f:ns',
  names: { bytes: 'b', characters: 'c', delimiter: 'd', fields: 'f', 'only-delimited': 's' },
  longOnly: ['complement', 'output-delimiter:'],
  others: 'z',
};

/** Counted from 0, without its end. */
type Range = [start: number, end: number];

function rangeOf(item: string, isFields: boolean, misuse: Options['misuse']): Range {
  const noun = isFields ? 'field' : 'byte/character position';
  const stray = item.search(/[^\d-]/);
  if (stray !== -1)
    throw misuse(`invalid ${isFields ? 'field value' : noun} ${quoted(item.slice(stray))}`);
  const [first = '', last = first, extra] = item.split('-');
  if (extra !== undefined)
    throw misuse(`invalid ${isFields ? 'field' : 'byte or character'} range`);
  if (item === '-') throw misuse('invalid range with no endpoint: -');
  const [start, end] = [Number(first || 1), Number(last || Infinity)];
  if (item === '' || start === 0) throw misuse(`${noun}s are numbered from 1`);
  if (end < start) throw misuse('invalid decreasing range');
  return [start - 1, end];
}

/** In order, with those that overlap joined. */
function merged(ranges: readonly Range[]): Range[] {
  const result: Range[] = [];
  for (const [start, end] of ranges.toSorted(([left], [right]) => left - right)) {
    const last = result.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}

function complementOf(ranges: readonly Range[]): Range[] {
  const starts = [0, ...ranges.map(([, end]) => end)];
  const gaps = starts.map((start, at): Range => [start, ranges[at]?.[0] ?? Infinity]);
  return gaps.filter(([start, end]) => start < end);
}

export const cut = command(CUT, (process, { given, operands, value, misuse }) => {
  const [list, another] = ['b', 'c', 'f'].flatMap((letter) => given.get(letter) ?? []);
  if (another !== undefined) throw misuse('only one list may be specified');
  const delimiter = value('d') === '' ? '\0' : (value('d') ?? '\t');
  if (bytesOf(delimiter).length > 1) throw misuse('the delimiter must be a single character');
  if (list === undefined) throw misuse('you must specify a list of bytes, characters, or fields');
  const isFields = given.has('f');
  if (!isFields && given.has('d')) {
    throw misuse('an input delimiter may be specified only when operating on fields');
  }
  if (!isFields && given.has('s')) {
    throw misuse('suppressing non-delimited lines makes sense\n\tonly when operating on fields');
  }
  const listed = merged(list.split(/[, \t]/).map((item) => rangeOf(item, isFields, misuse)));
  const ranges = given.has('complement') ? complementOf(listed) : listed;
  const joint = value('output-delimiter') ?? (isFields ? delimiter : '');
  const output = new ByteOutput('cut');

  function pick(length: number, slice: (start: number, end: number) => string): string {
    process.spend(ranges.length * WORK_COSTS.character);
    const reached = ranges.filter(([start]) => start < length);
    return `${reached.map(([start, end]) => slice(start, end)).join(joint)}\n`;
  }

  return filterLines(process, operands, (line) => {
    if (isFields) {
      const fields = line.split(delimiter);
      if (fields.length === 1) return given.has('s') ? '' : `${line}\n`;
      return pick(fields.length, (start, end) => fields.slice(start, end).join(joint));
    }
    if (/^\p{ASCII}*$/u.test(line))
      return pick(line.length, (start, end) => line.slice(start, end));
    process.spend((ranges.length + 1) * WORK_COSTS.item);
    const bytes = bytesOf(line);
    const text = pick(bytes.length, (start, end) =>
      output.text(bytes.subarray(start, end), joint !== ''),
    );
    output.end();
    return text;
  });
});
