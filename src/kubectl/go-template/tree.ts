import { goQuote } from '../../text/go-quote.ts';

export type Operand = { offset: number } & (
  | { kind: 'literal'; text: string; value: string | bigint | number | boolean }
  | { kind: 'dot' }
  | { kind: 'nil' }
  | { kind: 'function'; name: string }
  | { kind: 'field'; fields: string[] }
  | { kind: 'variable'; name: string; fields: string[] }
  | { kind: 'chain'; start: Operand; fields: string[] }
  | Pipeline
);

export interface Stage {
  kind: 'stage';
  offset: number;
  operands: [Operand, ...Operand[]];
}

export interface Pipeline {
  kind: 'pipeline';
  offset: number;
  variables: string[];
  /** `=`, as against `:=`. */
  assigns: boolean;
  stages: Stage[];
}

export interface Branch {
  kind: 'if' | 'with' | 'range';
  pipeline: Pipeline;
  body: Node[];
  otherwise: Node[];
}

export interface Inclusion {
  kind: 'template';
  offset: number;
  name: string;
  pipeline: Pipeline | undefined;
}

export type Node =
  | { kind: 'text'; text: string }
  | { kind: 'break' | 'continue' }
  | Pipeline
  | Branch
  | Inclusion;

export interface Template {
  source: string;
  /** By name. The one that runs first is `TEMPLATE_NAME`. */
  defined: ReadonlyMap<string, Node[]>;
}

/** What an error can point at. */
export type Place = Operand | Stage | Inclusion;

/** The name that kubectl gives its template. */
export const TEMPLATE_NAME = 'output';

export function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split('\n').length;
}

function asOperand(operand: Operand): string {
  return operand.kind === 'pipeline' ? `(${sourceOf(operand)})` : sourceOf(operand);
}

/** As an error quotes it, with its spacing tidied. */
export function sourceOf(place: Place): string {
  const path = 'fields' in place ? place.fields.map((field) => `.${field}`).join('') : '';
  switch (place.kind) {
    case 'literal':
      return place.text;
    case 'dot':
      return '.';
    case 'nil':
      return 'nil';
    case 'function':
    case 'variable':
      return place.name + path;
    case 'field':
      return path;
    case 'chain':
      return asOperand(place.start) + path;
    case 'stage':
      return place.operands.map(asOperand).join(' ');
    case 'pipeline': {
      const stages = place.stages.map(sourceOf).join(' | ');
      if (place.variables.length === 0) return stages;
      return `${place.variables.join(', ')} ${place.assigns ? '=' : ':='} ${stages}`;
    }
    case 'template': {
      const argument = place.pipeline ? ` ${sourceOf(place.pipeline)}` : '';
      return `{{template ${goQuote(place.name)}${argument}}}`;
    }
  }
}
