import { Halt } from '../../../terraform/hcl/problem.ts';
import { notModelled } from '../../../process/errors.ts';

export interface FlagSpec {
  readonly switches?: readonly string[];
  readonly valued?: readonly string[];
  /** Flags that the real command also has. */
  readonly others: readonly string[];
}

export interface Flags {
  /** In the order given. */
  readonly values: readonly (readonly [name: string, value: string])[];
  readonly switches: ReadonlyMap<string, boolean>;
  readonly operands: readonly string[];
}

/** A mistake on the command line. Terraform follows it with a pointer to the help. */
export class UsageError extends Halt {}

const TRUE = /^(1|t|T|true|TRUE|True)$/;
const FALSE = /^(0|f|F|false|FALSE|False)$/;

export function flagNames({ switches = [], valued = [] }: FlagSpec): string[] {
  return [...switches, ...valued, 'no-color'].map((name) => `-${name}`).sort();
}

function misuse(detail: string): UsageError {
  return new UsageError({ title: 'Failed to parse command-line flags', detail });
}

/** As Go reads them: one dash or two, and no flag after the first operand. */
export function parseFlags(command: string, args: readonly string[], spec: FlagSpec): Flags {
  const values: [string, string][] = [];
  const switches = new Map<string, boolean>();
  const rest = args.toReversed();
  while (/^-./s.test(rest.at(-1) ?? '')) {
    const argument = rest.pop() ?? '';
    if (argument === '--') break;
    const [name = '', attached] = argument.replace(/^--?/, '').split(/=(.*)/s);
    if (spec.valued?.includes(name)) {
      const value = attached ?? rest.pop();
      if (value === undefined) throw misuse(`flag needs an argument: -${name}`);
      values.push([name, value]);
    } else if (spec.switches?.includes(name)) {
      const value = attached ?? 'true';
      if (!TRUE.test(value) && !FALSE.test(value))
        throw misuse(`invalid boolean value "${value}" for -${name}: parse error`);
      switches.set(name, TRUE.test(value));
    } else if (spec.others.includes(name)) {
      throw notModelled(
        `terraform ${command} -${name}`,
        `Modelled flags: ${flagNames(spec).join(' ')}.`,
      );
    } else {
      throw misuse(`flag provided but not defined: -${name}`);
    }
  }
  return { values, switches, operands: rest.reverse() };
}
