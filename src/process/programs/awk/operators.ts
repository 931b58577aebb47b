import { joinWithinLimit } from '../../streams.ts';
import type { Runtime } from './runtime.ts';
import { fatal, toNumber, type Value } from './values.ts';

function divisor(number: number): number {
  if (number === 0) throw fatal('division by zero attempted');
  return number;
}

const ARITHMETIC = new Map<string, (left: number, right: number) => number>([
  ['+', (left, right) => left + right],
  ['-', (left, right) => left - right],
  ['*', (left, right) => left * right],
  ['/', (left, right) => left / divisor(right)],
  ['%', (left, right) => left % divisor(right)],
  ['^', (left, right) => left ** right],
]);

function compare<Side>(operator: string, left: Side, right: Side): boolean {
  if (operator === '!=') return left !== right;
  if (left === right) return operator.includes('=');
  return (operator.includes('<') && left < right) || (operator.includes('>') && left > right);
}

/** The operators that always need the values of both sides. */
export function operate(runtime: Runtime, operator: string, left: Value, right: Value): Value {
  if (operator === ' ') {
    return joinWithinLimit(runtime.textToJoin(left), runtime.textToJoin(right), 'a string');
  }
  const calculate = ARITHMETIC.get(operator);
  if (calculate) return calculate(runtime.number(left), runtime.number(right));
  if (typeof left === 'string' || typeof right === 'string') {
    return Number(compare(operator, runtime.text(left), runtime.text(right)));
  }
  return Number(compare(operator, toNumber(left), toNumber(right)));
}
