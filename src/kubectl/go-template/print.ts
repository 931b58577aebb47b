// Go's Sprint, Sprintln and Sprintf.

import { outputLimiter } from '../printers/output-limit.ts';
import { formatValue } from './format-value.ts';
import { integerOf, isNil, typeName } from './values.ts';

const DIRECTIVE = /%([-+# 0]*)(\[\d+\])?(\*|\d*)(?:\.(\*|\d*))?(\[\d+\])?(.?)/gsu;
/** Go's own bound on a width or a precision. */
const WIDEST = 1_000_000;

/** A space goes between two values if neither is a string. */
export function print(values: readonly unknown[]): string {
  const limited = outputLimiter();
  const isText = (index: number): boolean => index < 0 || typeof values[index] === 'string';
  return values
    .map((value, at) => (isText(at - 1) || isText(at) ? '' : ' ') + limited(formatValue(value)))
    .join('');
}

export function println(values: readonly unknown[]): string {
  const limited = outputLimiter();
  return `${values.map((value) => limited(formatValue(value))).join(' ')}\n`;
}

export function printf(format: string, values: readonly unknown[]): string {
  const limited = outputLimiter();
  const cursor = { next: 0, hasJumped: false };

  function jumpTo(index: string | undefined): boolean {
    if (index === undefined) return true;
    cursor.hasJumped = true;
    const position = Number(index.slice(1, -1)) - 1;
    if (position < 0 || position >= values.length) return false;
    cursor.next = position;
    return true;
  }

  /** `NaN` if it is no usable number. */
  function readSize(written: string): number {
    const size = Number(written === '*' ? integerOf(values[cursor.next++]) : written);
    return Math.abs(size) <= WIDEST ? size : NaN;
  }

  function expand(parts: readonly (string | undefined)[]): string {
    const [flags = '', firstIndex, writtenWidth = '', writtenPrecision, secondIndex, verb] = parts;
    const isFirstKnown = jumpTo(firstIndex);
    const width = readSize(writtenWidth);
    const precision = writtenPrecision === undefined ? undefined : readSize(writtenPrecision);
    const isBadPrecision = precision !== undefined && !(precision >= 0);
    const before =
      (Number.isNaN(width) ? '%!(BADWIDTH)' : '') + (isBadPrecision ? '%!(BADPREC)' : '');
    if (!verb) return `${before}%!(NOVERB)`;
    if (verb === '%') return `${before}%`;
    if (!jumpTo(secondIndex) || !isFirstKnown) return `${before}%!${verb}(BADINDEX)`;
    if (cursor.next >= values.length) return `${before}%!${verb}(MISSING)`;
    const directive = {
      verb,
      flags: width < 0 ? `${flags}-` : flags,
      width: Math.abs(width) || 0,
      precision: isBadPrecision ? undefined : precision,
    };
    return before + formatValue(values[cursor.next++], directive);
  }

  const text = format.replace(DIRECTIVE, (_, ...parts: (string | undefined)[]) =>
    limited(expand(parts)),
  );
  if (cursor.hasJumped || cursor.next >= values.length) return text;
  const extra = values
    .slice(cursor.next)
    .map((value) => (isNil(value) ? '<nil>' : `${typeName(value)}=${limited(formatValue(value))}`));
  return `${text}%!(EXTRA ${extra.join(', ')})`;
}
