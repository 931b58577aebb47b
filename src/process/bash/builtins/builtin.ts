import type { Assignment } from 'unbash';
import { notModelled } from '../../errors.ts';
import type { Task } from '../../task.ts';
import type { Bash } from '../bash.ts';

/** A word, or `NAME=(…)`, which `declare` and its relatives take whole. */
export type Argument = string | Assignment;

export interface Call {
  readonly bash: Bash;
  readonly name: string;
  readonly args: readonly string[];
  /** The same, with each array as it was written. */
  readonly written: readonly Argument[];
}

/** A command that runs inside the shell, and can change it. */
export type Builtin = (call: Call) => Task<number> | number;

/** Printed after the shell's place and the built-in's name. */
export class BuiltinError extends Error {
  readonly exit: number;

  constructor(message: string, exit = 1) {
    super(message);
    this.exit = exit;
  }
}

export function integerIn(text: string): bigint | undefined {
  if (!/^\s*[-+]?\d{1,19}\s*$/.test(text)) return undefined;
  const integer = BigInt(text);
  return BigInt.asIntN(64, integer) === integer ? integer : undefined;
}

export function notAName(word: string): string {
  return `\`${word}': not a valid identifier`;
}

/** Does something for each operand, going on after an error. Returns the exit status. */
export function* forEachOperand<Operand>(
  { bash, name }: Call,
  operands: readonly Operand[],
  act: (operand: Operand) => Task | undefined,
): Task<number> {
  let status = 0;
  for (const operand of operands) {
    try {
      yield* act(operand) ?? [];
    } catch (error) {
      if (!(error instanceof BuiltinError)) throw error;
      bash.complain(`${name}: ${error.message}`);
      status = error.exit;
    }
  }
  return status;
}

interface Options {
  /** The value of each letter that was given. A switch has the empty string. */
  readonly given: Map<string, string>;
  readonly operands: string[];
}

/**
 * Reads options up to the first operand.
 * @param letters Those that are modelled, each with `:` after it if it takes a value.
 * @param others Those that bash also has.
 */
export function readOptions({ name, args }: Call, letters: string, others = ''): Options {
  const given = new Map<string, string>();
  const rest = args.toReversed();
  while (/^-./s.test(rest.at(-1) ?? '')) {
    const word = rest.pop() ?? '';
    if (word === '--') break;
    if (word === '--help') throw notModelled(`${name} --help`, '');
    for (let at = 1; at < word.length; at++) {
      const letter = word.charAt(at);
      if (others.includes(letter)) throw notModelled(`${name} -${letter}`, '');
      if (letter === ':' || !letters.includes(letter))
        throw new BuiltinError(`-${letter}: invalid option`, 2);
      const takesValue = letters.includes(`${letter}:`);
      const value = takesValue ? word.slice(at + 1) || rest.pop() : '';
      if (value === undefined) throw new BuiltinError(`-${letter}: option requires an argument`, 2);
      given.set(letter, value);
      if (takesValue) break;
    }
  }
  return { given, operands: rest.reverse() };
}
