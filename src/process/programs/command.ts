import { ProgramError } from '../errors.ts';
import type { Process } from '../process.ts';
import type { Main } from '../program.ts';
import type { Task } from '../task.ts';
import { joinLines } from './inputs.ts';
import { modelledOptions, parseOptions, spelled } from './options.ts';
import type { Options, OptionSpec } from './options.ts';
import { quoted } from './quote.ts';

export interface CommandSpec extends OptionSpec {
  /** What follows the options on the usage line. */
  operands: string;
  /** One sentence for `--help`. */
  about: string;
  /** How many operands it takes, at least and at most. */
  arity?: readonly [number, number];
  /** Turns older spellings, such as `head -5`, into ordinary options. */
  rewrite?: (args: readonly string[]) => string[];
}

const VALUE_HINTS: Readonly<Record<string, string>> = { ':': ' VALUE', '::': '[=VALUE]' };

function helpText(name: string, spec: CommandSpec): string {
  const names = Object.entries(spec.names ?? {});
  const rows = [...modelledOptions(spec)].map(([key, colons]) => {
    const longNames = names.filter(([, letter]) => letter === key).map(([long]) => long);
    return `  ${[key, ...longNames].map(spelled).join(', ')}${VALUE_HINTS[colons] ?? ''}`;
  });
  const usage = `Usage: ${name} ${rows.length > 0 ? '[OPTION]... ' : ''}${spec.operands}`;
  const options = rows.length > 0 ? ['', 'Options that Matchbook models:', ...rows] : [];
  return joinLines([usage.trimEnd(), spec.about, ...options]);
}

function checkArity({ operands, misuse }: Options, [least, most]: readonly [number, number]): void {
  const [last, extra] = [operands.at(-1), operands[most]];
  if (extra !== undefined) throw misuse(`extra operand ${quoted(extra)}`);
  if (operands.length >= least) return;
  throw misuse(last === undefined ? 'missing operand' : `missing operand after ${quoted(last)}`);
}

/** A program that takes options in GNU's way, and answers `--help` with those that it models. */
export function command(
  spec: CommandSpec,
  main: (process: Process, options: Options) => Task<number> | number,
): Main {
  const withHelp = { ...spec, longOnly: [...(spec.longOnly ?? []), 'help'] };
  return (process) => {
    const { name, args } = process;
    const options = parseOptions(name, spec.rewrite?.(args) ?? args, withHelp);
    if (options.given.has('help')) {
      process.out(helpText(name, spec));
      return 0;
    }
    if (spec.arity) checkArity(options, spec.arity);
    return main(process, options);
  };
}

/** Does something for each operand. One that fails is reported, and the rest still have a turn. */
export function forEachOperand<Operand>(
  process: Process,
  operands: readonly Operand[],
  act: (operand: Operand) => string | undefined,
): number {
  let exit = 0;
  for (const operand of operands) {
    const problem = act(operand);
    if (problem === undefined) continue;
    process.err(`${process.name}: ${problem}\n`);
    exit = 1;
  }
  return exit;
}

/** @param problem What comes before the text in the message. */
export function wholeNumber(text: string, problem: string, exit = 1): number {
  if (/^\s*\+?\d+$/.test(text)) return Number(text);
  throw new ProgramError(`${problem}: ${quoted(text)}`, exit);
}
