import { notModelled, ProgramError } from '../errors.ts';

export interface OptionSpec {
  /** Modelled letters, each with `:` after it if it takes a value. */
  letters: string;
  /** Long names of those letters. */
  names?: Readonly<Record<string, string>>;
  /** Letters that GNU's program also has. */
  others: string;
  /** The real program's status for bad usage. */
  usageExit: number;
}

export interface Options {
  /** The values of each letter given; a switch has empty strings. */
  given: Map<string, string[]>;
  operands: string[];
}

/** Reads arguments as GNU's getopt does: options may be joined, and may follow operands. */
export function parseOptions(name: string, args: readonly string[], spec: OptionSpec): Options {
  const given = new Map<string, string[]>();
  const operands: string[] = [];
  const rest = args.toReversed();
  const modelled = spec.letters.match(/[^:]/g)?.map((letter) => `-${letter}`);
  const advice = `Modelled options: ${modelled?.join(' ') ?? 'none'}.`;
  const misuse = (cause: string): ProgramError =>
    new ProgramError(
      `${name}: ${cause}\nTry '${name} --help' for more information.`,
      spec.usageExit,
    );

  /** Returns whether the option took a value. */
  function accept(letter: string, attached: string | undefined): boolean {
    const takesValue = spec.letters.includes(`${letter}:`);
    const value = takesValue ? (attached ?? rest.pop()) : '';
    if (value === undefined) throw misuse(`option requires an argument -- '${letter}'`);
    const values = given.get(letter) ?? [];
    values.push(value);
    given.set(letter, values);
    return takesValue;
  }

  function acceptLong(argument: string): void {
    const [long = '', value] = argument.slice(2).split(/=(.*)/s);
    const letter = Object.entries(spec.names ?? {}).find(([known]) => known === long)?.[1];
    if (letter === undefined) throw notModelled(`${name} --${long}`, advice);
    accept(letter, value);
  }

  function acceptLetters(argument: string): void {
    for (let at = 1; at < argument.length; at++) {
      const letter = argument.charAt(at);
      if (spec.others.includes(letter)) throw notModelled(`${name} -${letter}`, advice);
      if (!modelled?.includes(`-${letter}`)) throw misuse(`invalid option -- '${letter}'`);
      if (accept(letter, argument.slice(at + 1) || undefined)) return;
    }
  }

  for (let argument = rest.pop(); argument !== undefined; argument = rest.pop()) {
    if (argument === '--') return { given, operands: operands.concat(rest.reverse()) };
    if (argument.startsWith('--')) acceptLong(argument);
    else if (/^-./s.test(argument)) acceptLetters(argument);
    else operands.push(argument);
  }
  return { given, operands };
}
