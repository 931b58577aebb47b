import { fixed, longDouble, scientific, shortest } from '../../long-double.ts';
import { notModelled, ProgramError } from '../../errors.ts';
import { WORK_COSTS } from '../../limits.ts';
import { joinWithinLimit } from '../../streams.ts';
import { command, type CommandSpec } from '../command.ts';
import { BATCH_LENGTH, checkedWidth, LINE_COST } from '../inputs.ts';
import type { Options } from '../options.ts';
import { quoted } from '../quote.ts';

const SEQ: CommandSpec = {
  operands: '[FIRST [STEP]] LAST',
  about: 'Prints a sequence of numbers.',
  arity: [1, 3],
  letters: 'f:s:w',
  names: { format: 'f', separator: 's', 'equal-width': 'w' },
  others: '',
  stopsAtOperand: true,
  // A negative number is no option.
  rewrite(args) {
    const takesValue = (word = ''): boolean => /^-w*[fs]$|^--(?:format|separator)$/.test(word);
    const first = args.findIndex((word, at) => !takesValue(args[at - 1]) && !/^-[^\d.]/.test(word));
    return first === -1 || args[first - 1] === '--' ? [...args] : args.toSpliced(first, 0, '--');
  },
};
/** Digits on either side of the point. The real one is exact only to about 19. */
const DIGITS = 100;
const CONVERSIONS = new Map(Object.entries({ e: scientific, f: fixed, g: shortest }));

/** `units` divided by ten to the power of `places`. */
interface Decimal {
  readonly units: bigint;
  readonly places: number;
}

function parseDecimal(text: string, misuse: Options['misuse']): Decimal {
  const [, sign = '', whole = '', fraction = '', exponent = '0'] =
    /^\s*([-+]?)(\d*)(?:\.(\d*))?(?:e([-+]?\d+))?$/i.exec(text) ?? [];
  const places = fraction.length - Number(exponent);
  if (
    /^[-+]?(?:0x|inf|nan)/i.test(text) ||
    Math.max(whole.length, fraction.length, Math.abs(places)) > DIGITS
  ) {
    throw notModelled(`the number ${text} in seq`, '');
  }
  if (whole + fraction === '') throw misuse(`invalid floating point argument: ${quoted(text)}`);
  const units = BigInt(sign + whole + fraction);
  return places >= 0 ? { units, places } : { units: units * 10n ** BigInt(-places), places: 0 };
}

/** Rounds down. */
function unitsAt({ units, places }: Decimal, wanted: number): bigint {
  if (wanted >= places) return units * 10n ** BigInt(wanted - places);
  const divisor = 10n ** BigInt(places - wanted);
  return units / divisor - (units % divisor < 0n ? 1n : 0n);
}

function plain(units: bigint, places: number): string {
  if (places === 0) return String(units);
  const digits = String(units < 0n ? -units : units).padStart(places + 1, '0');
  return `${units < 0n ? '-' : ''}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

function padWithZeros(text: string, width: number): string {
  const sign = /^[-+ ]?/.exec(text)?.[0] ?? '';
  return sign + text.slice(sign.length).padStart(width - sign.length, '0');
}

function parseFormat(format: string): (value: Decimal) => string {
  const fail = (cause: string): ProgramError =>
    new ProgramError(`seq: format ${quoted(format)} ${cause}`, 1);
  const [found, another] = [...format.matchAll(/%%|%([-+#0 ']*)(\d*)(?:\.(\d*))?L?(.?)/gs)].filter(
    ([directive]) => directive !== '%%',
  );
  if (!found) throw fail('has no % directive');
  const [directive, flags = '', widthDigits, precision = '6', conversion = ''] = found;
  if (conversion === '') throw fail('ends in %');
  if (!/[efga]/i.test(conversion)) throw fail(`has unknown %${conversion} directive`);
  if (another) throw fail('has too many % directives');
  const digitsOf = CONVERSIONS.get(conversion);
  if (!digitsOf || flags.includes('#') || Number(precision) > DIGITS) {
    throw notModelled(`the format ${directive} in seq`, `%e, %f and %g are, to ${DIGITS} digits.`);
  }
  const before = format.slice(0, found.index).replaceAll('%%', '%');
  const after = format.slice(found.index + directive.length).replaceAll('%%', '%');
  const width = checkedWidth(Number(widthDigits));
  const plus = ['+', ' '].find((flag) => flags.includes(flag)) ?? '';
  function pad(text: string): string {
    if (flags.includes('-')) return text.padEnd(width);
    return flags.includes('0') ? padWithZeros(text, width) : text.padStart(width);
  }
  return ({ units, places }) => {
    const size = longDouble(units < 0n ? -units : units, -places);
    return before + pad((units < 0n ? '-' : plus) + digitsOf(size, Number(precision))) + after;
  };
}

export const seq = command(SEQ, function* (process, { given, operands, value, misuse }) {
  const firstText = operands.length > 1 ? operands[0] : undefined;
  const stepText = (operands.length > 2 ? operands[1] : undefined) ?? '1';
  const lastText = operands.at(-1) ?? '';
  const format = value('f');
  const custom = format === undefined ? undefined : parseFormat(format);
  if (custom && given.has('w')) {
    throw misuse('format string may not be specified when printing equal width strings');
  }
  const [first, step] = [parseDecimal(firstText ?? '1', misuse), parseDecimal(stepText, misuse)];
  if (step.units === 0n) throw misuse(`invalid Zero increment value: ${quoted(stepText)}`);
  const isEndless = step.units > 0n && /^inf(?:inity)?$/i.test(lastText);
  const last = isEndless ? first : parseDecimal(lastText, misuse);

  const places = Math.max(first.places, step.places);
  const [start, stride] = [unitsAt(first, places), unitsAt(step, places)];
  const end =
    stride > 0n ? unitsAt(last, places) : -unitsAt({ ...last, units: -last.units }, places);
  // Zeros before a number count towards the width.
  const writtenWidth = (text = ''): number =>
    (/^-?\d+(?=\.\d*$|$)/.exec(text)?.[0].length ?? 0) + (places > 0 ? places + 1 : 0);
  const widths = [
    plain(start, places).length,
    plain(end, places).length,
    writtenWidth(firstText),
    writtenWidth(lastText),
  ];
  function show(units: bigint): string {
    if (custom) return custom({ units, places });
    const text = plain(units, places);
    return given.has('w') ? padWithZeros(text, Math.max(...widths)) : text;
  }

  const separator = value('s') ?? '\n';
  const cost = custom ? WORK_COSTS.command : LINE_COST;
  let [batch, isEmpty] = ['', true];
  for (
    let units = start;
    isEndless || (stride > 0n ? units <= end : units >= end);
    units += stride
  ) {
    process.spend(cost);
    batch = joinWithinLimit(batch, (isEmpty ? '' : separator) + show(units));
    isEmpty = false;
    if (batch.length < BATCH_LENGTH) continue;
    process.out(batch);
    batch = '';
    yield* process.pace();
  }
  if (!isEmpty) process.out(`${batch}\n`);
  return 0;
});
