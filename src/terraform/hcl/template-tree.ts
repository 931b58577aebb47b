import { syntaxError, type Cursor } from './cursor.ts';
import type { Iteration } from './parse-collection.ts';
import { describeRange, span, type Range } from './source.ts';
import { textLiteral, type Expression } from './syntax.ts';

export interface TextPiece {
  readonly kind: 'text';
  text: string;
  readonly range: Range;
}

type Opener = { readonly range: Range } & (
  | { readonly kind: 'if'; readonly condition: Expression }
  | { readonly kind: 'for'; readonly iteration: Iteration }
);

interface Closer {
  readonly kind: 'else' | 'endif' | 'endfor';
  readonly range: Range;
}

export type Piece =
  | TextPiece
  | Opener
  | Closer
  | { readonly kind: 'value'; readonly expression: Expression; readonly range: Range };

interface Reading {
  readonly cursor: Cursor;
  /** The next one last. */
  readonly pieces: Piece[];
  readonly range: Range;
}

function wrongCloser(opener: Opener, closer: Closer | undefined, template: Range): Error {
  const { kind } = opener;
  const place = describeRange(opener.range);
  if (!closer) {
    const detail = `The ${kind} directive at ${place} is missing its corresponding end${kind} directive.`;
    return syntaxError('Unexpected end of template', detail, {
      ...template,
      start: template.end - 1,
    });
  }
  const details = {
    if: [
      `Already in the else clause for the if started at ${place}.`,
      `Expecting an endif directive for the if started at ${place}.`,
    ],
    for: [
      'An else clause is not expected for a for directive.',
      `Expecting an endfor directive corresponding to the for directive at ${place}.`,
    ],
  } as const;
  const detail = details[kind][closer.kind === 'else' ? 0 : 1];
  return syntaxError(`Unexpected ${closer.kind} directive`, detail, closer.range);
}

function buildDirective(reading: Reading, opener: Opener): Expression {
  const first = buildRun(reading);
  const hasElse = opener.kind === 'if' && first.closer?.kind === 'else';
  const { run, closer } = hasElse ? buildRun(reading) : first;
  if (closer?.kind !== `end${opener.kind}`) throw wrongCloser(opener, closer, reading.range);

  const range = span(opener.range, closer.range);
  if (opener.kind === 'if') {
    const no: Expression = hasElse ? run : { kind: 'template', parts: [], range };
    return { kind: 'conditional', condition: opener.condition, yes: first.run, no, range };
  }
  const loop = {
    ...opener.iteration,
    key: undefined,
    value: run,
    condition: undefined,
    groups: false,
  };
  return { kind: 'join', tuple: { kind: 'for', ...loop, range }, range };
}

/** Takes pieces up to the next directive that closes something, or to the end. */
function buildRun(reading: Reading): { run: Expression; closer?: Closer } {
  const parts: Expression[] = [];
  const run: Expression = { kind: 'template', parts, range: reading.range };
  for (let piece = reading.pieces.pop(); piece; piece = reading.pieces.pop()) {
    if (piece.kind === 'text') {
      parts.push(textLiteral(piece.text, piece.range));
    } else if (piece.kind === 'value') {
      parts.push(piece.expression);
    } else if (piece.kind === 'if' || piece.kind === 'for') {
      const opener = piece;
      parts.push(reading.cursor.nested(() => buildDirective(reading, opener)));
    } else {
      return { run, closer: piece };
    }
  }
  return { run };
}

export function buildTemplate(cursor: Cursor, pieces: readonly Piece[], range: Range): Expression {
  const [only] = pieces;
  if (pieces.length === 1 && only?.kind === 'value')
    return { kind: 'wrapped', inner: only.expression, range };
  if (pieces.every((piece) => piece.kind === 'text')) {
    return textLiteral(pieces.map(({ text }) => text).join(''), range);
  }
  const { run, closer } = buildRun({ cursor, pieces: pieces.toReversed(), range });
  if (!closer) return run;
  const detail = 'The control directives within this template are unbalanced.';
  throw syntaxError(`Unexpected ${closer.kind} directive`, detail, closer.range);
}
