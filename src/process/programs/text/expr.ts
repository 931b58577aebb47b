import { compareText } from '../../../text/compare.ts';
import { LimitError, notModelled, ProgramError } from '../../errors.ts';
import { SHELL_LIMITS, WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import { ByteOutput, bytesOf } from '../bytes.ts';
import { command, type CommandSpec } from '../command.ts';
import { quoted } from '../quote.ts';

const EXPR: CommandSpec = {
  operands: 'EXPRESSION',
  about:
    'Evaluates | & < <= = != >= > + - * / %, length, substr and index. Each token is one word.',
  arity: [1, Infinity],
  letters: '',
  others: '',
  usageExit: 2,
  rewrite: (args) => (args[0] === '--' || args.join() === '--help' ? [...args] : ['--', ...args]),
};
/** From the operators that bind least to those that bind most. */
const LEVELS = [
  ['|'],
  ['&'],
  ['<', '<=', '=', '==', '!=', '>=', '>'],
  ['+', '-'],
  ['*', '/', '%'],
  [':'],
];
const INTEGER = /^-?\d+$/;

/** Evaluation waits, because `|` and `&` may not need their right side. */
type Value = () => string;

function failure(cause: string): ProgramError {
  return new ProgramError(`expr: ${cause}`, 2);
}

function isNull(text: string): boolean {
  return /^(?:-?0+)?$/.test(text);
}

function calculate(operator: string, left: bigint, right: bigint): bigint {
  if (operator === '+') return left + right;
  if (operator === '-') return left - right;
  if (operator === '*') return left * right;
  if (right === 0n) throw failure('division by zero');
  return operator === '/' ? left / right : left % right;
}

function holds(operator: string, order: number): boolean {
  if (operator === '!=') return order !== 0;
  if (order === 0) return operator.includes('=');
  return operator.includes(order < 0 ? '<' : '>');
}

function apply(process: Process, operator: string, left: string, rightValue: Value): string {
  if (operator === '|' && !isNull(left)) return left;
  if (operator === '&' && isNull(left)) return '0';
  const right = rightValue();
  if (operator === '|' || operator === '&') {
    if (isNull(right)) return '0';
    return operator === '|' ? right : left;
  }
  if (operator === ':') throw notModelled('a pattern in expr', 'Use grep -o or [[ =~ ]].');
  process.spend((left.length + right.length) * WORK_COSTS.item);
  const areIntegers = INTEGER.test(left) && INTEGER.test(right);
  if (/[<=>]/.test(operator)) {
    const order = areIntegers ? Number(BigInt(left) - BigInt(right)) : compareText(left, right);
    return holds(operator, order) ? '1' : '0';
  }
  if (!areIntegers) throw failure('non-integer argument');
  return String(calculate(operator, BigInt(left), BigInt(right)));
}

function substring(text: string, position: string, length: string): string {
  if (![position, length].every((number) => /^0*[1-9]\d*$/.test(number))) return '';
  const start = Number(position) - 1;
  return new ByteOutput('expr').text(bytesOf(text).subarray(start, start + Number(length)));
}

function indexOfAny(text: string, characters: string): string {
  const wanted = new Set(bytesOf(characters));
  return String(bytesOf(text).findIndex((byte) => wanted.has(byte)) + 1);
}

function parse(process: Process, words: readonly string[]): Value {
  let at = 0;

  function next(): string {
    const word = words[at++];
    if (word !== undefined) return word;
    throw failure(`syntax error: missing argument after ${quoted(words.at(-1) ?? '')}`);
  }

  function primary(depth: number): Value {
    const limit = SHELL_LIMITS.callDepth;
    if (depth > limit) throw new LimitError('the nesting of this expression', limit, 'levels');
    const operand = (): Value => primary(depth + 1);
    const word = next();
    if (word === ')') throw failure("syntax error: unexpected ')'");
    if (word === 'match') throw notModelled('a pattern in expr', 'Use grep -o or [[ =~ ]].');
    if (word === 'length') {
      const text = operand();
      return () => String(bytesOf(text()).length);
    }
    if (word === 'index') {
      const [text, characters] = [operand(), operand()];
      return () => indexOfAny(text(), characters());
    }
    if (word === 'substr') {
      const [text, position, length] = [operand(), operand(), operand()];
      return () => substring(text(), position(), length());
    }
    if (word !== '(') {
      const text = word === '+' ? next() : word;
      return () => text;
    }
    const inner = binary(0, depth + 1);
    const closing = words[at++];
    if (closing === ')') return inner;
    const where = closing === undefined ? 'after' : 'instead of';
    throw failure(`syntax error: expecting ')' ${where} ${quoted(closing ?? words.at(-1) ?? '')}`);
  }

  function binary(level: number, depth: number): Value {
    const operators = LEVELS[level];
    if (!operators) return primary(depth);
    const first = binary(level + 1, depth);
    const steps: [string, Value][] = [];
    while (operators.includes(words[at] ?? '')) steps.push([next(), binary(level + 1, depth)]);
    return () =>
      steps.reduce((left, [operator, right]) => apply(process, operator, left, right), first());
  }

  const value = binary(0, 0);
  const extra = words[at];
  if (extra !== undefined) throw failure(`syntax error: unexpected argument ${quoted(extra)}`);
  return value;
}

export const expr = command(EXPR, (process, { operands }) => {
  const result = parse(process, operands)();
  process.out(`${result}\n`);
  return isNull(result) ? 1 : 0;
});
