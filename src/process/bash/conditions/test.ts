// `test` and `[`. With up to four arguments, their number decides how they are read.

import type { Bash } from '../bash.ts';
import { BuiltinError, integerIn, type Builtin } from '../builtins/builtin.ts';
import { INTEGER_TESTS, TEXT_TESTS, UNARY_TESTS } from './operators.ts';

const MISUSE = 2;

function integerOf(text: string): bigint {
  const integer = integerIn(text);
  if (integer === undefined) throw new BuiltinError(`${text}: integer expression expected`, MISUSE);
  return integer;
}

function isBinary(operator = ''): boolean {
  return INTEGER_TESTS.has(operator) || TEXT_TESTS.has(operator);
}

function binary(bash: Bash, [left = '', operator = '', right = '']: readonly string[]): boolean {
  const integerTest = INTEGER_TESTS.get(operator);
  if (integerTest) return integerTest(integerOf(left), integerOf(right));
  return TEXT_TESTS.get(operator)?.(left, right, bash) ?? false;
}

/** Any number of arguments, with `-a` binding tighter than `-o`. */
function general(bash: Bash, args: readonly string[]): boolean {
  let at = 0;
  const skip = (word: string): boolean => args[at] === word && ++at > 0;
  const take = (count: number): string[] => args.slice(at, (at += count));

  function term(depth: number): boolean {
    if (at >= args.length || depth > 100) throw new BuiltinError('argument expected', MISUSE);
    if (skip('!')) return !term(depth + 1);
    if (skip('(')) {
      const value = either(depth + 1);
      if (!skip(')')) throw new BuiltinError("`)' expected", MISUSE);
      return value;
    }
    if (at + 2 < args.length && isBinary(args[at + 1])) return binary(bash, take(3));
    const isUnary = at + 1 < args.length && UNARY_TESTS.has(args[at] ?? '');
    return evaluate(bash, take(isUnary ? 2 : 1));
  }
  function both(depth: number): boolean {
    let value = term(depth);
    while (skip('-a')) value = term(depth) && value;
    return value;
  }
  function either(depth: number): boolean {
    let value = both(depth);
    while (skip('-o')) value = both(depth) || value;
    return value;
  }

  const value = either(0);
  const extra = args[at];
  if (extra === undefined) return value;
  const cause = extra.startsWith('-')
    ? `syntax error: \`${extra}' unexpected`
    : 'too many arguments';
  throw new BuiltinError(cause, MISUSE);
}

function evaluate(bash: Bash, args: readonly string[]): boolean {
  const [first = '', second = '', third = ''] = args;
  if (args.length <= 1) return first !== '';
  if (args.length > 4) return general(bash, args);
  if (args.length === 3) {
    if (isBinary(second)) return binary(bash, args);
    if (second === '-a') return first !== '' && third !== '';
    if (second === '-o') return first !== '' || third !== '';
  }
  if (first === '!') return !evaluate(bash, args.slice(1));
  if (args.length === 2) {
    const test = UNARY_TESTS.get(first);
    if (!test) throw new BuiltinError(`${first}: unary operator expected`, MISUSE);
    return test(second, bash);
  }
  if (first === '(' && args.at(-1) === ')') return evaluate(bash, args.slice(1, -1));
  if (args.length === 3) throw new BuiltinError(`${second}: binary operator expected`, MISUSE);
  return general(bash, args);
}

const test: Builtin = ({ bash, name, args }) => {
  if (name === '[' && args.at(-1) !== ']') throw new BuiltinError("missing `]'", MISUSE);
  return evaluate(bash, name === '[' ? args.slice(0, -1) : args) ? 0 : 1;
};

export const BUILTINS = { test, '[': test };
