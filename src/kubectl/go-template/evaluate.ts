// The value of a pipeline.

import { isList, member } from '../../cluster/json.ts';
import { goQuote } from '../../text/go-quote.ts';
import { overLimit } from '../errors.ts';
import { KUBECTL_LIMITS } from '../limits.ts';
import { outputLimiter } from '../printers/output-limit.ts';
import { FUNCTIONS } from './functions.ts';
import { sourceOf, type Operand, type Pipeline, type Place, type Stage } from './tree.ts';
import { Fault, isMap, isTrue, typeName } from './values.ts';

export interface Held {
  value: unknown;
  /** Fresh out of a map or a list, a value has the type `interface {}` in Go's messages. */
  isElement?: boolean;
}

interface Variable {
  name: string;
  held: Held;
}

/** What follows the first word of a stage: its other operands, then the value piped into it. */
interface Arguments {
  operands: readonly Operand[];
  piped?: Held;
}

const NO_ARGUMENTS: Arguments = { operands: [] };
const CHARACTERS_IN_A_STEP = 20;

/** Roughly the steps that a function takes over a value. */
function sizeOf(value: unknown): number {
  if (typeof value === 'string') return value.length / CHARACTERS_IN_A_STEP;
  return isList(value) || isMap(value) ? Object.keys(value).length / CHARACTERS_IN_A_STEP : 0;
}

function requireText({ value }: Held): void {
  if (value === undefined) throw new Fault('invalid value; expected string');
  if (typeof value === 'string') return;
  throw new Fault(`wrong type for value; expected string; got ${typeName(value)}`);
}

export class Evaluator {
  /** The innermost comes last. */
  variables: Variable[] = [];
  /** What was begun last, which an error blames. */
  place: Place | undefined;
  readonly #allowsMissingKeys: boolean;
  #work = 0;

  constructor(allowsMissingKeys: boolean) {
    this.#allowsMissingKeys = allowsMissingKeys;
  }

  spend(steps = 1): void {
    const limit = KUBECTL_LIMITS.goTemplateWork;
    this.#work += steps;
    if (this.#work > limit) throw overLimit("the template's work", limit, 'steps');
  }

  variable(name: string): Variable {
    this.spend(this.variables.length / CHARACTERS_IN_A_STEP);
    const variable = this.variables.findLast((known) => known.name === name);
    if (!variable) throw new Fault(`undefined variable: ${name}`);
    return variable;
  }

  pipeline(pipeline: Pipeline, dot: Held): Held {
    let piped: Held | undefined;
    for (const stage of pipeline.stages) {
      const [first, ...operands] = stage.operands;
      if (first.kind === 'nil') this.#fail(first, 'nil is not a command');
      piped = { value: this.#operand(first, dot, { operands, piped }, stage).value ?? undefined };
    }
    const held = piped ?? { value: undefined };
    for (const name of pipeline.variables) {
      if (pipeline.assigns) this.variable(name).held = held;
      else this.variables.push({ name, held });
    }
    return held;
  }

  #fail(place: Place, message: string): never {
    this.place = place;
    throw new Fault(message);
  }

  #operand(operand: Operand, dot: Held, given = NO_ARGUMENTS, stage?: Stage): Held {
    this.spend();
    this.place = operand;
    if (operand.kind === 'function') return this.#call(operand.name, dot, given, stage ?? operand);
    const isCalled = given.operands.length > 0 || given.piped !== undefined;
    if (isCalled && !('fields' in operand && operand.fields.length > 0)) {
      throw new Fault(`can't give argument to non-function ${sourceOf(operand)}`);
    }
    switch (operand.kind) {
      case 'literal':
        return { value: operand.value };
      case 'nil':
        return { value: undefined };
      case 'dot':
        return dot;
      case 'pipeline':
        return this.pipeline(operand, dot);
      case 'field':
        return this.#follow(dot, operand.fields, isCalled);
      case 'variable':
        return this.#follow(this.variable(operand.name).held, operand.fields, isCalled);
      case 'chain':
        return this.#follow(this.#operand(operand.start, dot), operand.fields, isCalled);
    }
  }

  #follow(start: Held, fields: readonly string[], isCalled: boolean): Held {
    this.spend(fields.length);
    return fields.reduce(
      (held, field, index) => this.#field(held, field, isCalled && index === fields.length - 1),
      start,
    );
  }

  #field({ value, isElement }: Held, field: string, isCalled: boolean): Held {
    if (value === undefined) {
      if (this.#allowsMissingKeys) return { value };
      throw new Fault(`nil data; no entry for key ${goQuote(field)}`);
    }
    if (value === null) throw new Fault(`nil pointer evaluating interface {}.${field}`);
    if (!isMap(value)) {
      const type = isElement ? 'interface {}' : typeName(value);
      throw new Fault(`can't evaluate field ${field} in type ${type}`);
    }
    if (isCalled) throw new Fault(`${field} is not a method but has arguments`);
    const found = member(value, field);
    if (found !== undefined || this.#allowsMissingKeys) return { value: found, isElement: true };
    throw new Fault(`map has no entry for key ${goQuote(field)}`);
  }

  #textArgument(operand: Operand, dot: Held): Held {
    if (operand.kind === 'nil') this.#fail(operand, 'cannot assign nil to string');
    if (operand.kind === 'literal' && typeof operand.value !== 'string') {
      this.#fail(operand, `expected string; found ${operand.text}`);
    }
    const held = this.#operand(operand, dot);
    requireText(held);
    return held;
  }

  #call(name: string, dot: Held, { operands, piped }: Arguments, place: Place): Held {
    const definition = FUNCTIONS.get(name);
    if (!definition) throw new Fault(`${goQuote(name)} is not a defined function`);
    const { arity, takesMore, takesText, stopsAt, call } = definition;
    const count = operands.length + (piped ? 1 : 0);
    if (takesMore ? count < arity : count !== arity) {
      const wanted = takesMore
        ? `at least ${arity} got ${operands.length}`
        : `${arity} got ${count}`;
      throw new Fault(`wrong number of args for ${name}: want ${wanted}`);
    }

    const values: unknown[] = [];
    for (const operand of operands) {
      const isText = takesText && values.length === 0;
      const held = isText ? this.#textArgument(operand, dot) : this.#operand(operand, dot);
      if (isTrue(held.value) === stopsAt) return held;
      values.push(held.value);
    }
    if (piped && takesText && values.length === 0) requireText(piped);
    if (piped) values.push(piped.value);

    try {
      const value = call(values, operands[0]);
      if (typeof value === 'string') outputLimiter()(value);
      for (const touched of [...values, value]) this.spend(sizeOf(touched));
      return { value };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return this.#fail(place, `error calling ${name}: ${error.message}`);
    }
  }
}
