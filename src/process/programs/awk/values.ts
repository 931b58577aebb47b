import { LimitError, ProgramError } from '../../errors.ts';
import { SHELL_LIMITS } from '../../limits.ts';

/** Input that looks like a number. It compares as one, and prints as it was written. */
export interface NumericText {
  readonly text: string;
  readonly number: number;
}

/** What has never been set is `undefined`, which is both 0 and the empty string. */
export type Value = number | string | NumericText | undefined;

export type AwkArray = Map<string, Value>;

const LEADING_NUMBER = /^[ \t-\r]*[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?/;

export function fatal(cause: string): ProgramError {
  return new ProgramError(`awk: fatal: ${cause}`, 2);
}

export function fromInput(text: string): Value {
  const digits = LEADING_NUMBER.exec(text)?.[0];
  const isNumeric = digits !== undefined && text.slice(digits.length).trim() === '';
  return isNumeric ? { text, number: Number(digits) } : text;
}

export function toNumber(value: Value): number {
  if (typeof value === 'string') return Number(LEADING_NUMBER.exec(value)?.[0] ?? 0);
  return typeof value === 'object' ? value.number : (value ?? 0);
}

export function isTrue(value: Value): boolean {
  return typeof value === 'string' ? value !== '' : toNumber(value) !== 0;
}

/** Characters are counted as code points, as in a UTF-8 locale. */
export function charactersOf(text: string): string | string[] {
  return /[\ud800-\udbff]/.test(text) ? Array.from(text) : text;
}

export function slice(text: string, start: number, end?: number): string {
  const part = charactersOf(text).slice(start, end);
  return typeof part === 'string' ? part : part.join('');
}

/** @throws {LimitError} */
export function checkSize(count: number, what: 'an array' | 'a record'): void {
  const limit = SHELL_LIMITS.awkItems;
  if (count > limit) throw new LimitError(`${what} in awk`, limit, 'items');
}
