// Bash's printf holds a number in 64 binary digits, and JavaScript in 53. That decides which way
// `%.2f` rounds 2.675, so the digits are worked out here with exact fractions.

export interface Fraction {
  readonly top: bigint;
  readonly bottom: bigint;
}

const PRECISION = 64;

function scaled({ top, bottom }: Fraction, base: bigint, exponent: number): Fraction {
  const factor = base ** BigInt(Math.abs(exponent));
  return exponent < 0 ? { top, bottom: bottom * factor } : { top: top * factor, bottom };
}

/** A tie goes to the even neighbour. */
function rounded({ top, bottom }: Fraction): bigint {
  const [whole, twiceRest] = [top / bottom, 2n * (top % bottom)];
  return twiceRest > bottom || (twiceRest === bottom && whole % 2n === 1n) ? whole + 1n : whole;
}

/** The power of the base that the first digit stands for. */
function magnitudeOf(value: Fraction, base: number): number {
  if (value.top === 0n) return 0;
  const guess = value.top.toString(base).length - value.bottom.toString(base).length;
  const { top, bottom } = scaled(value, BigInt(base), -guess);
  return top < bottom ? guess - 1 : guess;
}

/** The nearest long double to `digits` times ten to the `exponent`. */
export function longDouble(digits: bigint, exponent: number): Fraction {
  const exact = scaled({ top: digits, bottom: 1n }, 10n, exponent);
  const shift = PRECISION - 1 - magnitudeOf(exact, 2);
  return scaled({ top: rounded(scaled(exact, 2n, shift)), bottom: 1n }, 2n, -shift);
}

/** `%f` */
export function fixed(value: Fraction, places: number): string {
  const digits = String(rounded(scaled(value, 10n, places))).padStart(places + 1, '0');
  return places > 0 ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits;
}

/** `%e` */
export function scientific(value: Fraction, places: number): string {
  let exponent = magnitudeOf(value, 10);
  if (fixed(scaled(value, 10n, -exponent), places).startsWith('10')) exponent += 1;
  const power = (exponent < 0 ? '-' : '+') + String(Math.abs(exponent)).padStart(2, '0');
  return `${fixed(scaled(value, 10n, -exponent), places)}e${power}`;
}

/** `%g` */
export function shortest(value: Fraction, precision: number): string {
  const digits = Math.max(1, precision);
  const withExponent = scientific(value, digits - 1);
  const exponent = Number(withExponent.split('e')[1]);
  const text =
    exponent < -4 || exponent >= digits ? withExponent : fixed(value, digits - 1 - exponent);
  return text.includes('.') ? text.replace(/\.?0*(?=e|$)/, '') : text;
}
