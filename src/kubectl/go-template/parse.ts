// The structure of a Go template: its text, its actions and how they nest.

import { goQuote } from '../../text/go-quote.ts';
import { overLimit } from '../errors.ts';
import { KUBECTL_LIMITS } from '../limits.ts';
import { readString } from './literals.ts';
import { readPipeline, type Parsing } from './parse-pipeline.ts';
import { Tokens } from './tokens.ts';
import { TEMPLATE_NAME, type Branch, type Inclusion, type Node, type Template } from './tree.ts';
import { Fault, TemplateError } from './values.ts';

interface Scope extends Parsing {
  defined: Map<string, Node[]>;
  inRange: boolean;
}

type Ending = 'end' | 'else' | 'eof';

function isBlank(nodes: readonly Node[]): boolean {
  return nodes.every((node) => node.kind === 'text' && node.text.trim() === '');
}

function readNested(scope: Scope): [Node[], Ending] {
  const [nodes, ending] = scope.tokens.nested(() => readNodes(scope, false));
  if (ending === 'eof') throw new Fault('unexpected EOF');
  return [nodes, ending];
}

function readOtherwise(scope: Scope, kind: Branch['kind']): Node[] {
  const { tokens } = scope;
  if (kind !== 'range' && tokens.accept(kind))
    return [tokens.nested(() => readBranch(scope, kind))];
  tokens.expect('}}', 'input');
  const [nodes, ending] = readNested(scope);
  if (ending === 'else') throw new Fault('expected end; found {{else}}');
  return nodes;
}

function readBranch(outer: Scope, kind: Branch['kind']): Branch {
  const scope = { ...outer, variables: [...outer.variables] };
  const pipeline = readPipeline(scope, kind);
  const [body, ending] = readNested({ ...scope, inRange: scope.inRange || kind === 'range' });
  return { kind, pipeline, body, otherwise: ending === 'else' ? readOtherwise(scope, kind) : [] };
}

function readDefinition(scope: Scope, name: string, context: string): void {
  const [body, ending] = readNested({ ...scope, variables: ['$'], inRange: false });
  if (ending === 'else') throw new Fault(`unexpected {{else}} in ${context}`);
  if (isBlank(scope.defined.get(name) ?? [])) scope.defined.set(name, body);
  else if (!isBlank(body)) {
    throw new Fault(`template: multiple definition of template ${goQuote(name)}`);
  }
}

function readInclusion(scope: Scope, keyword: 'template' | 'block'): Inclusion {
  const { tokens } = scope;
  const context = `${keyword} clause`;
  const { text, offset } = tokens.expect('string', context);
  const name = readString(text);
  const isBare = keyword === 'template' && tokens.accept('}}');
  const pipeline = isBare ? undefined : readPipeline(scope, context);
  if (keyword === 'block') readDefinition(scope, name, context);
  return { kind: 'template', offset, name, pipeline };
}

function readAction(scope: Scope): Node {
  const { tokens } = scope;
  for (const kind of ['if', 'with', 'range'] as const) {
    if (tokens.accept(kind)) return readBranch(scope, kind);
  }
  for (const kind of ['template', 'block'] as const) {
    if (tokens.accept(kind)) return readInclusion(scope, kind);
  }
  for (const kind of ['break', 'continue'] as const) {
    if (!tokens.accept(kind)) continue;
    tokens.expect('}}', `{{${kind}}}`);
    if (!scope.inRange) throw new Fault(`{{${kind}}} outside {{range}}`);
    return { kind };
  }
  return readPipeline(scope, 'command');
}

/** After an `else`, the rest of that action is left for the caller. */
function readNodes(scope: Scope, isTop: boolean): [Node[], Ending] {
  const { tokens } = scope;
  const nodes: Node[] = [];
  while (!tokens.accept('eof')) {
    const text = tokens.accept('text')?.text;
    if (text !== undefined) {
      nodes.push({ kind: 'text', text });
      continue;
    }
    tokens.expect('{{', 'input');
    if (tokens.accept('end')) {
      tokens.expect('}}', 'end');
      return [nodes, 'end'];
    }
    if (tokens.accept('else')) {
      if (!['if', 'with', '}}'].includes(tokens.peekPastSpace().kind))
        throw tokens.unexpected('else');
      return [nodes, 'else'];
    }
    if (isTop && tokens.accept('define')) {
      const name = readString(tokens.expect('string', 'define clause').text);
      tokens.expect('}}', 'define clause');
      readDefinition(scope, name, 'define clause');
    } else {
      nodes.push(readAction(scope));
    }
  }
  return [nodes, 'eof'];
}

/** @throws {TemplateError} */
export function parseGoTemplate(source: string): Template {
  const limit = KUBECTL_LIMITS.goTemplateLength;
  if (source.length > limit) throw overLimit('the template', limit, 'characters');
  const tokens = new Tokens(source);
  const defined = new Map<string, Node[]>();
  try {
    const [body, ending] = readNodes({ tokens, defined, variables: ['$'], inRange: false }, true);
    if (ending !== 'eof') throw new Fault(`unexpected {{${ending}}}`);
    if (!isBlank(body) || !defined.has(TEMPLATE_NAME)) defined.set(TEMPLATE_NAME, body);
    return { source, defined };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw new TemplateError(`template: ${TEMPLATE_NAME}:${tokens.line}: ${error.message}`);
  }
}
