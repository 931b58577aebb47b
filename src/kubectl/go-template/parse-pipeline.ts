// pipeline = [ variable [ "," variable ] ( ":=" | "=" ) ] stage { "|" stage }
// stage    = operand { operand }
// operand  = ( literal | "." | "nil" | function | field | variable | "(" pipeline ")" ) { field }

import { goQuote } from '../../text/go-quote.ts';
import { FUNCTIONS } from './functions.ts';
import { readLiteral } from './literals.ts';
import type { Tokens } from './tokens.ts';
import { sourceOf, type Operand, type Pipeline, type Stage } from './tree.ts';
import { Fault } from './values.ts';

export interface Parsing {
  tokens: Tokens;
  /** The variables in scope. */
  variables: string[];
}

const OPERAND_STARTS = 'boolean character number string . nil identifier field variable ('.split(
  ' ',
);

function isConstant({ kind }: Operand): boolean {
  return kind === 'literal' || kind === 'dot' || kind === 'nil';
}

function readTerm(parsing: Parsing): Operand {
  const { tokens, variables } = parsing;
  const token = tokens.next();
  const { kind, text, offset } = token;
  if (kind === '.') return { kind: 'dot', offset };
  if (kind === 'nil') return { kind, offset };
  if (kind === 'field') return { kind, offset, fields: [text.slice(1)] };
  if (kind === '(')
    return tokens.nested(() => readPipeline(parsing, 'parenthesized pipeline', ')'));
  if (kind === 'identifier') {
    if (!FUNCTIONS.has(text)) throw new Fault(`function ${goQuote(text)} not defined`);
    return { kind: 'function', offset, name: text };
  }
  if (kind === 'variable') {
    if (!variables.includes(text)) throw new Fault(`undefined variable ${goQuote(text)}`);
    return { kind, offset, name: text, fields: [] };
  }
  return { kind: 'literal', offset, text, value: readLiteral(token) };
}

function readOperand(parsing: Parsing): Operand {
  const { tokens } = parsing;
  const start = readTerm(parsing);
  // Go places a path at its second part.
  const { offset } = tokens.peek();
  const fields: string[] = [];
  while (tokens.peek().kind === 'field') fields.push(tokens.next().text.slice(1));
  if (fields.length === 0) return start;
  if (isConstant(start)) throw new Fault(`unexpected . after term ${goQuote(sourceOf(start))}`);
  if ('fields' in start) return { ...start, offset, fields: [...start.fields, ...fields] };
  return { kind: 'chain', offset, start, fields };
}

function readStage(parsing: Parsing): Stage {
  const { tokens } = parsing;
  const { offset } = tokens.peek();
  const operands: Stage['operands'] = [readOperand(parsing)];
  while (tokens.peek().kind === 'space' && OPERAND_STARTS.includes(tokens.peekPastSpace().kind)) {
    operands.push(readOperand(parsing));
  }
  const { kind } = tokens.peek();
  if (kind === '|') tokens.next();
  else if (kind !== '}}' && kind !== ')') throw tokens.unexpected('operand');
  return { kind: 'stage', offset, operands };
}

function readDeclaration(
  { tokens }: Parsing,
  context: string,
): Pick<Pipeline, 'variables' | 'assigns'> {
  const variables: string[] = [];
  for (;;) {
    const { position } = tokens;
    const variable = tokens.accept('variable');
    const sign = tokens.peekPastSpace().text;
    if (!variable || ![':=', '=', ','].includes(sign)) {
      tokens.position = position;
      return { variables, assigns: false };
    }
    tokens.next();
    variables.push(variable.text);
    if (sign !== ',') return { variables, assigns: sign === '=' };
    if (context !== 'range' || variables.length > 1) {
      throw new Fault(`too many declarations in ${context}`);
    }
    if (!['variable', '}}', ')'].includes(tokens.peekPastSpace().kind)) {
      throw new Fault('range can only initialize variables');
    }
  }
}

/** @param context What an error calls the place. */
export function readPipeline(parsing: Parsing, context: string, end: '}}' | ')' = '}}'): Pipeline {
  const { tokens } = parsing;
  const { offset } = tokens.peekPastSpace();
  const declaration = readDeclaration(parsing, context);
  parsing.variables.push(...declaration.variables);

  const stages: Stage[] = [];
  while (!tokens.accept(end)) {
    if (!OPERAND_STARTS.includes(tokens.peek().kind)) throw tokens.unexpected(context);
    stages.push(readStage(parsing));
  }
  if (stages.length === 0) throw new Fault(`missing value for ${context}`);
  const inert = stages.findIndex(({ operands }, index) => index > 0 && isConstant(operands[0]));
  if (inert !== -1) throw new Fault(`non executable command in pipeline stage ${inert + 1}`);
  return { kind: 'pipeline', offset, ...declaration, stages };
}
