import { isWhole } from '../../values/number.ts';
import { ANY, type Type } from '../../values/type.ts';
import { isWhollyKnown, typeOf, unknown, UNKNOWN, textIn, type Value } from '../../values/value.ts';
import type { Budget } from '../budget.ts';

export interface Parameter {
  /** As Terraform's messages name it. */
  readonly name: string;
  readonly type: Type;
  readonly takesNull?: boolean;
  /**
   * How much of the argument has to be known for the function to run. By default its own shape
   * does, and its elements need not be.
   */
  readonly needs?: 'nothing' | 'everything';
}

interface Signature {
  readonly parameters: readonly Parameter[];
  /** Takes any further arguments. */
  readonly rest?: Parameter;
}

interface Computed extends Signature {
  /** The type of the result while the arguments are not known. A function may also refuse them. */
  readonly returns?: Type | ((...args: Value[]) => Type);
  /** Gets arguments that have been converted to the types of the parameters. */
  readonly run: (...args: Value[]) => Value;
  /** What a run costs beyond going through its arguments and its result. It is paid first. */
  readonly steps?: (...args: Value[]) => number;
}

export type Builtin = Computed | (Signature & { readonly lenient: 'try' | 'can' });

export type Builtins = Readonly<Record<string, Builtin>>;

/** The message is Terraform's. */
export class CallError extends Error {
  /** The index of the argument at fault, if one is. */
  readonly argument: number | undefined;

  constructor(message: string, argument?: number) {
    super(message);
    this.argument = argument;
  }
}

export function parameter(
  name: string,
  type = ANY,
  more: Pick<Parameter, 'takesNull' | 'needs'> = {},
): Parameter {
  return { name, type, ...more };
}

export const WHOLE = { needs: 'everything' } as const;
export const ANYTHING = { needs: 'nothing', takesNull: true } as const;

export function parameterAt({ parameters, rest }: Signature, index: number): Parameter | undefined {
  return parameters[index] ?? rest;
}

export function signatureOf(name: string, { parameters, rest }: Signature): string {
  const names = [...parameters.map((each) => each.name), ...(rest ? [`${rest.name}...`] : [])];
  return `${name}(${names.join(', ')})`;
}

export function invoke(builtin: Computed, args: readonly Value[], budget: Budget): Value {
  const given = args.map((value, index) => ({ value, ...parameterAt(builtin, index) }));
  const firstNull = given.findIndex(({ value, takesNull }) => value.kind === 'null' && !takesNull);
  if (firstNull >= 0) throw new CallError('argument must not be null', firstNull);

  const waitedFor = given.filter(({ value, needs }) =>
    needs === 'everything'
      ? !isWhollyKnown(value)
      : needs !== 'nothing' && value.kind === 'unknown',
  );
  if (waitedFor.some(({ value }) => typeOf(value).kind === 'any')) return UNKNOWN;
  const { returns = ANY, run, steps } = builtin;
  if (waitedFor.length > 0)
    return unknown(typeof returns === 'function' ? returns(...args) : returns, true);
  budget.spend(steps?.(...args) ?? 0);
  return run(...args);
}

/** @param opening What Terraform puts before the cause. */
export function integerIn(value: Value, opening = '', argument?: number): number {
  const text = textIn(value);
  if (isWhole(text) && Math.abs(Number(text)) < 2 ** 63) return Number(text);
  const cause =
    'value must be a whole number, between -9223372036854775808 and 9223372036854775807';
  throw new CallError(opening + cause, argument);
}
