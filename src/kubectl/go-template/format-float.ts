/** The significant digits of a number, and the power of ten of the first. */
interface Decimal {
  digits: string;
  exponent: number;
}

const DEFAULT_PRECISION = 6;
/** As many as JavaScript gives. They tell a true tie from a near one. */
const EXACT_DIGITS = 100;

function decimalOf(exponential: string): Decimal {
  const [mantissa = '', exponent] = exponential.split('e');
  return { digits: mantissa.replace('.', '').replace(/0+$/, ''), exponent: Number(exponent) };
}

/** Go rounds a tie to the even digit, where JavaScript rounds it up. */
function rounded({ digits, exponent }: Decimal, count: number): Decimal {
  if (count >= digits.length) return { digits, exponent };
  if (count < 0) return { digits: '', exponent: 0 };
  const [kept, rest] = [BigInt(digits.slice(0, count)), digits.slice(count)];
  const goesUp = rest === '5' ? kept % 2n === 1n : rest > '5';
  const result = String(goesUp ? kept + 1n : kept);
  if (result === '0') return { digits: '', exponent: 0 };
  return { digits: result.replace(/0+$/, ''), exponent: exponent + result.length - count };
}

function fixed({ digits, exponent }: Decimal, places: number): string {
  const padded = '0'.repeat(Math.max(0, -exponent)) + digits;
  const wholeLength = Math.max(0, exponent) + 1;
  const whole = padded.slice(0, wholeLength).padEnd(wholeLength, '0');
  return places > 0 ? `${whole}.${padded.slice(wholeLength).padEnd(places, '0')}` : whole;
}

function scientific({ digits, exponent }: Decimal, places: number): string {
  const power = String(Math.abs(exponent)).padStart(2, '0');
  return `${fixed({ digits, exponent: 0 }, places)}e${exponent < 0 ? '-' : '+'}${power}`;
}

/** Go's `%e`, `%f` or `%g` of a number that is not negative. */
export function formatFloat(size: number, verb: string, precision: number | undefined): string {
  const exact = (): Decimal => decimalOf(size.toExponential(EXACT_DIGITS));
  const places = precision ?? DEFAULT_PRECISION;
  if (verb === 'e') return scientific(rounded(exact(), places + 1), places);
  if (verb === 'f') return fixed(rounded(exact(), exact().exponent + 1 + places), places);

  const wanted = Math.max(1, places);
  const decimal =
    precision === undefined ? decimalOf(size.toExponential()) : rounded(exact(), wanted);
  const { digits, exponent } = decimal;
  if (exponent < -4 || exponent >= wanted) return scientific(decimal, digits.length - 1);
  return fixed(decimal, digits.length - 1 - exponent);
}
