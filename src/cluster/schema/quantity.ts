// Resource quantities, such as `100m` and `64Mi`.

const BINARY_SUFFIXES = ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];
const DECIMAL_SUFFIXES = ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'];
const NANO = -9;
const UNIT = 10n ** 9n;
const QUANTITY =
  /^([+-]?)(?=\.?\d)(\d{0,30})\.?(\d{0,30})([eE][+-]?\d{1,2}|[KMGTPE]i|[numkMGTPE]?)$/;

export interface Quantity {
  /** The amount in billionths, rounded away from zero. */
  readonly nanos: bigint;
  readonly format: 'BinarySI' | 'DecimalSI' | 'DecimalExponent';
  /** The digits as written, and the power of ten that goes with them. */
  readonly digits: bigint;
  readonly scale: number;
}

function formatOf(suffix: string): Quantity['format'] {
  if (DECIMAL_SUFFIXES.includes(suffix)) return 'DecimalSI';
  return BINARY_SUFFIXES.includes(suffix) ? 'BinarySI' : 'DecimalExponent';
}

export function parseQuantity(text: string): Quantity | undefined {
  const match = QUANTITY.exec(text);
  if (!match) return undefined;

  const [, sign, whole = '', fraction = '', suffix = ''] = match;
  const format = formatOf(suffix);
  const exponents = {
    BinarySI: 0,
    DecimalSI: NANO + 3 * DECIMAL_SUFFIXES.indexOf(suffix),
    DecimalExponent: Number(suffix.slice(1)),
  };
  const scale = exponents[format] - fraction.length;
  const digits = BigInt(whole + fraction);

  const factor = format === 'BinarySI' ? 1024n ** BigInt(BINARY_SUFFIXES.indexOf(suffix)) : 1n;
  const multiplier = 10n ** BigInt(Math.max(0, scale - NANO));
  const divisor = 10n ** BigInt(Math.max(0, NANO - scale));
  const size = (digits * factor * multiplier + divisor - 1n) / divisor;
  return { nanos: sign === '-' ? -size : size, format, digits, scale };
}

/** Go's complaint about text that is no quantity. */
export function quantityProblem(text: string): string {
  return /^[+-]?\d*(?:\.\d*)?[eEinumkKMGTP]+[-+]?\d*$/.test(text)
    ? "unable to parse quantity's suffix"
    : "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'";
}

/** Divides by `base` as often as it goes evenly, up to the largest suffix. */
function reduce(amount: bigint, base: bigint, suffixes: string[]): [bigint, number] {
  let [rest, steps] = [amount, 0];
  while (rest % base === 0n && steps < suffixes.length - 1)
    [rest, steps] = [rest / base, steps + 1];
  return [rest, steps];
}

/** The form in which the API server stores a quantity: `0.5` is `500m`, `1024Mi` is `1Gi`. */
export function formatQuantity({ nanos, format }: Quantity): string {
  if (nanos === 0n) return '0';
  if (format === 'BinarySI' && nanos % UNIT === 0n && nanos >= 1024n * UNIT) {
    const [amount, steps] = reduce(nanos / UNIT, 1024n, BINARY_SUFFIXES);
    return `${amount}${BINARY_SUFFIXES[steps] ?? ''}`;
  }
  const [amount, steps] = reduce(nanos, 1000n, DECIMAL_SUFFIXES);
  const exponent = NANO + 3 * steps;
  if (format === 'DecimalExponent' && exponent !== 0) return `${amount}e${exponent}`;
  return `${amount}${DECIMAL_SUFFIXES[steps] ?? ''}`;
}

/** The fields of Go's `resource.Quantity` once it has parsed a stored quantity. */
export function goQuantity(text: string): {
  value: bigint;
  scale: number;
  cached: string;
  format: string;
} {
  const { nanos = 0n, format = '', digits = 0n, scale = 0 } = parseQuantity(text) ?? {};
  if (format !== 'BinarySI') return { value: digits, scale, cached: text, format };
  // Go keeps the text only where it is sure that the text is canonical.
  return { value: nanos / UNIT, scale, cached: digits % 8n === 0n ? '' : text, format };
}
