import { compareText } from '../../../text/compare.ts';
import { notModelled, ProgramError } from '../../errors.ts';
import { quoted } from '../quote.ts';
import { compareVersions } from './version-order.ts';

/** Compares two of the lines that are being sorted, by their indexes. */
export type Comparison = (left: number, right: number) => number;

export interface SortKey {
  /** Reads every line's key once. */
  readonly prepare: (lines: readonly string[]) => Comparison;
  readonly isSlow: boolean;
}

interface Position {
  readonly field: number;
  readonly character: number | undefined;
  readonly flags: string;
}

export const KEY_FLAGS = 'bfghnrV';
const UNITS = 'KMGTPEZY';

export function sortError(cause: string): ProgramError {
  return new ProgramError(`sort: ${cause}`, 2);
}

function parsePosition(text: string, key: string, isEnd: boolean): Position {
  const [, field = '', character, flags = ''] = /^(\d*)(?:\.(\d*))?(.*)$/s.exec(text) ?? [];
  const noCount = (where: string, rest: string): ProgramError =>
    sortError(`invalid number ${where}: invalid count at start of ${quoted(rest)}`);
  const invalid = (cause: string): ProgramError =>
    sortError(`${cause}: invalid field specification ${quoted(key)}`);
  if (field === '') throw isEnd ? noCount("after ','", text) : noCount('at field start', key);
  if (Number(field) === 0) throw invalid('field number is zero');
  if (character === '') throw noCount("after '.'", flags);
  if (!isEnd && Number(character) === 0) throw invalid('character offset is zero');
  if (/[^bdfghiMnRrV]/.test(flags)) throw invalid('stray character in field spec');
  if (/[diMR]/.test(flags))
    throw notModelled(`the sort key ${key}`, 'A key may have b, f, g, h, n, r and V.');
  return { field: Number(field), character: Number(character) || undefined, flags };
}

function skip(line: string, from: number, blanks: boolean): number {
  let at = from;
  while (at < line.length && (line[at] === ' ' || line[at] === '\t') === blanks) at += 1;
  return at;
}

/** With no separator, the blanks before a field belong to it. */
function fieldEnd(line: string, start: number, separator: string | undefined): number {
  if (separator === undefined) return skip(line, skip(line, start, true), false);
  const end = line.indexOf(separator, start);
  return end === -1 ? line.length : end;
}

function fieldStart(line: string, field: number, separator: string | undefined): number {
  let at = 0;
  for (let passed = 1; passed < field && at < line.length; passed++) {
    at = fieldEnd(line, at, separator) + (separator?.length ?? 0);
  }
  return at;
}

function compareNumbers(left: number, right: number): number {
  return Number(left > right) - Number(left < right);
}

/** A key as a rank and a number. The rank is that of its unit, or puts what is no number first. */
function numberOf(text: string, kind: string): [rank: number, value: number] {
  if (kind === 'g') {
    const value = parseFloat(text.replace(/^\s*([-+]?)inf/i, '$1Infinity'));
    return Number.isNaN(value) ? [0, 0] : [1, value];
  }
  const [, digits = '0', unit] = /^[ \t]*(-?(?:\d+\.?\d*|\.\d+))([kKMGTPEZY])?/.exec(text) ?? [];
  const value = Number(digits);
  const rank = kind === 'h' && unit ? UNITS.indexOf(unit.toUpperCase()) + 1 : 0;
  return [rank * Math.sign(value), value];
}

function comparisonOf(texts: readonly string[], kind: string | undefined): Comparison {
  if (kind === undefined || kind === 'V') {
    const compare = kind ? compareVersions : compareText;
    return (left, right) => compare(texts[left] ?? '', texts[right] ?? '');
  }
  const [ranks, values] = [new Int8Array(texts.length), new Float64Array(texts.length)];
  for (const [at, text] of texts.entries()) [ranks[at], values[at]] = numberOf(text, kind);
  return (left, right) =>
    (ranks[left] ?? 0) - (ranks[right] ?? 0) ||
    compareNumbers(values[left] ?? 0, values[right] ?? 0);
}

/** @param inherited The flags that hold for a key with none of its own. */
export function parseKey(key: string, separator: string | undefined, inherited: string): SortKey {
  const [startText = '', endText] = key.split(/,(.*)/s);
  const start = parsePosition(startText, key, false);
  const end = endText === undefined ? undefined : parsePosition(endText, key, true);
  const own = start.flags + (end?.flags ?? '');
  const flags = own || inherited;
  const kinds = ['g', 'h', 'n', 'V'].filter((kind) => flags.includes(kind));
  if (kinds.length > 1) throw sortError(`options '-${kinds.join('')}' are incompatible`);

  function offsetOf(line: string, position: Position): number {
    const at = fieldStart(line, position.field, separator);
    return (own ? position.flags : inherited).includes('b') ? skip(line, at, true) : at;
  }

  function endOf(line: string): number {
    if (!end) return line.length;
    if (end.character) return offsetOf(line, end) + end.character;
    return fieldEnd(line, fieldStart(line, end.field, separator), separator);
  }

  function textOf(line: string): string {
    const text = line.slice(offsetOf(line, start) + (start.character ?? 1) - 1, endOf(line));
    return flags.includes('f') ? text.toUpperCase() : text;
  }

  return {
    isSlow: kinds[0] === 'V',
    prepare(lines) {
      const compare = comparisonOf(lines.map(textOf), kinds[0]);
      return flags.includes('r') ? (left, right) => compare(right, left) : compare;
    },
  };
}
