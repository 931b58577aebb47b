// `printf`

import { fixed, scientific, shortest, type Fraction } from '../../long-double.ts';
import { LimitError, notModelled } from '../../errors.ts';
import { SHELL_LIMITS, WORK_COSTS } from '../../limits.ts';
import { joinWithinLimit } from '../../streams.ts';
import { charactersOf, fatal, slice, toNumber, type Value } from './values.ts';

export interface Converter {
  readonly text: (value: Value) => string;
  readonly spend: (steps: number) => void;
}

interface Spec {
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  readonly conversion: string;
}

const DIRECTIVE = /%([-+ #0']*)(\*|\d*)(?:\.(\*|\d*))?[hlL]?(.?)|[^%]+/gs;
const RADIXES = new Map(Object.entries({ d: 10, i: 10, u: 10, o: 8, x: 16, X: 16 }));
const PREFIXES = new Map(Object.entries({ o: '0', x: '0x', X: '0x' }));
const FLOATS = new Map(Object.entries({ f: fixed, e: scientific, g: shortest }));

/** Whole numbers, and what is not finite, are printed without a format. */
export function withoutFormat(number: number): string | undefined {
  if (Number.isSafeInteger(number)) return String(number);
  if (Number.isInteger(number)) return String(BigInt(number));
  if (Number.isNaN(number)) return '-nan';
  if (Number.isFinite(number)) return undefined;
  return number > 0 ? '+inf' : '-inf';
}

function exactly(number: number): Fraction {
  let [top, halvings] = [number, 0];
  for (; !Number.isInteger(top); halvings++) top *= 2;
  return { top: BigInt(top), bottom: 1n << BigInt(halvings) };
}

function padded(text: string, { flags, width }: Spec): string {
  const room = ' '.repeat(Math.max(0, Math.abs(width) - charactersOf(text).length));
  return flags.includes('-') || width < 0 ? text + room : room + text;
}

function paddedNumber(prefix: string, digits: string, spec: Spec, allowsZeros: boolean): string {
  const hasZeros = allowsZeros && spec.flags.includes('0') && !spec.flags.includes('-');
  const text = prefix + digits.padStart(hasZeros ? spec.width - prefix.length : 0, '0');
  return padded(/[A-Z]/.test(spec.conversion) ? text.toUpperCase() : text, spec);
}

function signOf(isNegative: boolean, { flags }: Spec): string {
  return isNegative ? '-' : (['+', ' '].find((sign) => flags.includes(sign)) ?? '');
}

function integer(number: number, radix: number, spec: Spec): string {
  const { conversion, flags, precision } = spec;
  const isSigned = 'di'.includes(conversion);
  const whole = BigInt(Math.trunc(Math.abs(number)));
  if (!isSigned && whole >= 2n ** 63n) throw notModelled(`%${conversion} of so large a number`, '');
  const shown = isSigned || number > 0 ? whole : BigInt.asUintN(64, -whole);
  const digits = shown === 0n && precision === 0 ? '' : shown.toString(radix);
  const base = flags.includes('#') && shown > 0n ? (PREFIXES.get(conversion) ?? '') : '';
  const prefix = isSigned ? signOf(number <= -1, spec) : base;
  return paddedNumber(prefix, digits.padStart(precision ?? 0, '0'), spec, precision === undefined);
}

function numeric(number: number, spec: Spec): string {
  const { conversion, flags, precision = 6 } = spec;
  if (!Number.isFinite(number)) return paddedNumber('', withoutFormat(number) ?? '', spec, false);
  const radix = RADIXES.get(conversion);
  if (radix) return integer(number, radix, spec);
  const write = FLOATS.get(conversion.toLowerCase());
  if (!write || flags.includes('#')) throw notModelled(`%${flags}${conversion} in awk`, '');
  const limit = SHELL_LIMITS.awkPrecision;
  if (precision > limit) throw new LimitError('the precision of a number', limit, 'digits');
  const sign = signOf(number < 0 || Object.is(number, -0), spec);
  return paddedNumber(sign, write(exactly(Math.abs(number)), precision), spec, true);
}

function character(value: Value, { text }: Converter): string {
  if (typeof value === 'string') return slice(text(value), 0, 1) || '\0';
  const code = Math.trunc(toNumber(value));
  const isValid = code >= 0 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
  if (!isValid) throw notModelled(`%c of ${code} in awk`, '');
  return String.fromCodePoint(code);
}

function formatted(value: Value, spec: Spec, converter: Converter): string {
  const limit = SHELL_LIMITS.textLength;
  const size = Math.max(Math.abs(spec.width), spec.precision ?? 0);
  if (size > limit) throw new LimitError('the width of a field', limit, 'characters');
  if (spec.conversion === 'c') return padded(character(value, converter), spec);
  if (spec.conversion === 's') return padded(slice(converter.text(value), 0, spec.precision), spec);
  const number = toNumber(typeof value === 'string' ? converter.text(value) : value);
  // The digits come from exact fractions, which grow with the exponent and the precision.
  const digits = Math.min(400, Math.abs(Math.log10(Math.abs(number) || 1))) + (spec.precision ?? 0);
  converter.spend((RADIXES.has(spec.conversion) ? 0 : 1) + digits * WORK_COSTS.item);
  return numeric(number, spec);
}

export function format(template: string, args: readonly Value[], converter: Converter): string {
  let used = 0;
  function nextArgument(): Value {
    if (used === args.length) throw fatal('not enough arguments to satisfy format string');
    return args[used++];
  }
  const size = (text: string): number =>
    text === '*' ? Math.trunc(toNumber(nextArgument())) || 0 : Number(text);

  let result = '';
  for (const [whole, flags = '', width = '', digits, conversion] of template.matchAll(DIRECTIVE)) {
    let piece = conversion === '%' ? '%' : whole;
    if (conversion === '$') throw notModelled("gawk's numbered arguments of printf", '');
    if (conversion && /[acdefgiosuxAEFGX]/.test(conversion)) {
      const sizes = { width: size(width), precision: digits === undefined ? -1 : size(digits) };
      const precision = sizes.precision < 0 ? undefined : sizes.precision;
      piece = formatted(nextArgument(), { ...sizes, flags, precision, conversion }, converter);
    }
    converter.spend(WORK_COSTS.item + piece.length * WORK_COSTS.character);
    result = joinWithinLimit(result, piece, 'a string');
  }
  return result;
}
