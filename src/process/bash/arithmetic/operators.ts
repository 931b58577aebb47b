// C's operators on 64-bit integers.

/** A fault in an expression, in bash's words. The evaluator adds where it lies. */
export class ArithmeticFault extends Error {}

export function wrap(value: bigint): bigint {
  return BigInt.asIntN(64, value);
}

function divisor(value: bigint): bigint {
  if (value === 0n) throw new ArithmeticFault('division by 0');
  return value;
}

function power(base: bigint, exponent: bigint): bigint {
  if (exponent < 0n) throw new ArithmeticFault('exponent less than 0');
  if (exponent === 0n) return 1n;
  const half = power(wrap(base * base), exponent / 2n);
  return wrap(exponent % 2n === 0n ? half : half * base);
}

type Operation = (left: bigint, right: bigint) => bigint | boolean;

/** From the loosest to the tightest. */
const LEVELS: readonly Readonly<Record<string, Operation>>[] = [
  { '||': (a, b) => a !== 0n || b !== 0n },
  { '&&': (a, b) => a !== 0n && b !== 0n },
  { '|': (a, b) => a | b },
  { '^': (a, b) => a ^ b },
  { '&': (a, b) => a & b },
  { '==': (a, b) => a === b, '!=': (a, b) => a !== b },
  { '<': (a, b) => a < b, '<=': (a, b) => a <= b, '>': (a, b) => a > b, '>=': (a, b) => a >= b },
  { '<<': (a, b) => a << (b & 63n), '>>': (a, b) => a >> (b & 63n) },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => a / divisor(b), '%': (a, b) => a % divisor(b) },
  { '**': power },
];

export const BINARY = new Map(
  LEVELS.flatMap((operations, level) =>
    Object.entries(operations).map(([sign, apply]) => [sign, { level, apply }] as const),
  ),
);

export const UNARY = new Map<string, (operand: bigint) => bigint>([
  ['-', (operand) => -operand],
  ['+', (operand) => operand],
  ['~', (operand) => ~operand],
  ['!', (operand) => BigInt(operand === 0n)],
]);

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ@_';
const BASES = new Map(Object.entries({ '': 10, '0': 8, '0x': 16 }));

/** `31`, `037`, `0x1f` or `16#1f`. */
export function numberIn(token: string): bigint {
  const [, prefix = '', digits = ''] = /^(\d+#|0[xX]|0)?(.*)$/.exec(token) ?? [];
  const base = BASES.get(prefix.toLowerCase()) ?? parseInt(prefix);
  if (base < 2 || base > DIGITS.length) throw new ArithmeticFault('invalid arithmetic base');
  let value = 0n;
  for (const character of base <= 36 ? digits.toLowerCase() : digits) {
    const digit = DIGITS.indexOf(character);
    if (digit < 0) throw new ArithmeticFault('invalid number');
    if (digit >= base) throw new ArithmeticFault('value too great for base');
    value = wrap(value * BigInt(base) + BigInt(digit));
  }
  return value;
}
