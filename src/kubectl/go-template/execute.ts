// Runs a Go template's actions.

import { isList, sortedEntries } from '../../cluster/json.ts';
import { goQuote } from '../../text/go-quote.ts';
import { overLimit } from '../errors.ts';
import { KUBECTL_LIMITS } from '../limits.ts';
import { outputLimiter } from '../printers/output-limit.ts';
import { Evaluator, type Held } from './evaluate.ts';
import { display } from './format-value.ts';
import { lineAt, sourceOf, TEMPLATE_NAME } from './tree.ts';
import type { Branch, Inclusion, Node, Template } from './tree.ts';
import { bytesOf, Fault, integerOf, isMap, isTrue, SizedInteger } from './values.ts';

type Jump = 'break' | 'continue' | undefined;

export interface Execution {
  /** What it printed, up to the error if there is one. */
  text: string;
  problem?: string;
}

function* entriesOf(value: unknown, variables: number): Generator<[key: unknown, item: Held]> {
  const count = integerOf(value);
  if (count !== undefined) {
    if (variables > 1) throw new Fault(`can't use ${count} to iterate over more than one variable`);
    for (let index = 0n; index < count; index++) {
      const item = value instanceof SizedInteger ? new SizedInteger(index, value.type) : index;
      yield [index, { value: item }];
    }
  } else if (isList(value)) {
    for (const [index, item] of value.entries())
      yield [BigInt(index), { value: item, isElement: true }];
  } else if (isMap(value)) {
    for (const [key, item] of sortedEntries(value)) yield [key, { value: item, isElement: true }];
  } else if (value !== undefined) {
    throw new Fault(`range can't iterate over ${display(value)}`);
  }
}

class Executor {
  readonly #template: Template;
  readonly #evaluator: Evaluator;
  readonly #limited = outputLimiter();
  #text = '';
  #name = TEMPLATE_NAME;
  #depth = 0;

  constructor(template: Template, allowsMissingKeys: boolean) {
    this.#template = template;
    this.#evaluator = new Evaluator(allowsMissingKeys);
  }

  run(data: unknown): Execution {
    try {
      this.#runNamed(TEMPLATE_NAME, { value: data });
      return { text: this.#text };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return { text: this.#text, problem: `template: ${this.#whereabouts()}: ${error.message}` };
    }
  }

  #whereabouts(): string {
    const { source } = this.#template;
    const { place } = this.#evaluator;
    if (!place) return this.#name;
    const column = bytesOf(source.slice(0, place.offset).split('\n').at(-1) ?? '').length;
    const position = `${TEMPLATE_NAME}:${lineAt(source, place.offset)}:${column}`;
    return `${position}: executing ${goQuote(this.#name)} at <${sourceOf(place)}>`;
  }

  #runNamed(name: string, dot: Held): void {
    const [outerName, outerVariables] = [this.#name, this.#evaluator.variables];
    this.#name = name;
    this.#evaluator.variables = [{ name: '$', held: dot }];
    this.#runNodes(this.#template.defined.get(name) ?? [], dot);
    this.#name = outerName;
    this.#evaluator.variables = outerVariables;
  }

  #runNodes(nodes: readonly Node[], dot: Held): Jump {
    const limit = KUBECTL_LIMITS.goTemplateDepth;
    if (this.#depth++ > limit) throw overLimit("the template's nesting", limit, 'levels');
    const { variables } = this.#evaluator;
    const inScope = variables.length;
    let jump: Jump;
    for (const node of nodes) {
      jump = this.#runNode(node, dot);
      if (jump) break;
    }
    variables.length = inScope;
    this.#depth -= 1;
    return jump;
  }

  #runNode(node: Node, dot: Held): Jump {
    this.#evaluator.spend();
    if ('body' in node) return this.#runBranch(node, dot);
    if (node.kind === 'text') {
      this.#text += this.#limited(node.text);
    } else if (node.kind === 'pipeline') {
      const { value } = this.#evaluator.pipeline(node, dot);
      if (node.variables.length === 0) this.#text += this.#limited(display(value));
    } else if (node.kind === 'template') {
      this.#include(node, dot);
    } else {
      return node.kind;
    }
    return undefined;
  }

  #include(inclusion: Inclusion, dot: Held): void {
    const { name, pipeline } = inclusion;
    this.#evaluator.place = inclusion;
    if (!this.#template.defined.has(name)) throw new Fault(`template ${goQuote(name)} not defined`);
    this.#runNamed(name, pipeline ? this.#evaluator.pipeline(pipeline, dot) : { value: undefined });
  }

  #runBranch(branch: Branch, dot: Held): Jump {
    const { kind, pipeline, body, otherwise } = branch;
    const { variables } = this.#evaluator;
    const inScope = variables.length;
    const held = this.#evaluator.pipeline(pipeline, dot);
    const isTaken = kind === 'range' ? this.#iterate(branch, held) : isTrue(held.value);
    let jump: Jump;
    if (!isTaken) jump = this.#runNodes(otherwise, dot);
    else if (kind !== 'range') jump = this.#runNodes(body, kind === 'with' ? held : dot);
    variables.length = inScope;
    return jump;
  }

  /** Returns whether there was anything to go through. */
  #iterate({ pipeline: { variables }, body }: Branch, { value }: Held): boolean {
    const [itemName, keyName] = variables.toReversed();
    let hasItems = false;
    for (const [key, item] of entriesOf(value, variables.length)) {
      hasItems = true;
      if (keyName) this.#evaluator.variable(keyName).held = { value: key };
      if (itemName) this.#evaluator.variable(itemName).held = item;
      this.#evaluator.spend();
      if (this.#runNodes(body, item) === 'break') break;
    }
    return hasItems;
  }
}

/** @param data Decoded JSON. */
export function execute(template: Template, data: unknown, allowsMissingKeys: boolean): Execution {
  return new Executor(template, allowsMissingKeys).run(data);
}
