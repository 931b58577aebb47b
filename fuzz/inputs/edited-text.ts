import * as fc from 'fast-check';
import { ODD_PIECES, oneOf, REPEATS } from './pieces.ts';

export interface Language {
  readonly samples: readonly string[];
  /** Its keywords, operators and phrases. */
  readonly pieces: readonly string[];
  /** What opens and closes a level of nesting. */
  readonly brackets?: readonly (readonly [open: string, close: string])[];
}

type Edit = (text: string) => string;

const WORD = /[\w./-]+/g;
const LINE = /.*\n|.+/g;
const FEW_CHARACTERS = /[^]{1,3}/g;
/** Before any character, and at the end. */
const GAP = /(?:)/g;
/** Past the limit of a Corefile, and long enough for quadratic work to look like a hang. */
const LONGEST_TEXT = 200_000;

/** Changes one of the pattern's matches. */
function editing(pattern: RegExp, changes: fc.Arbitrary<Edit>): fc.Arbitrary<Edit> {
  return fc.tuple(fc.nat(), changes).map(([choice, change]) => (text) => {
    let left = choice % (text.match(pattern)?.length ?? 1);
    const edited = text.replace(pattern, (match) => (left-- === 0 ? change(match) : match));
    return edited.slice(0, LONGEST_TEXT);
  });
}

function replacingWith(texts: fc.Arbitrary<string>): fc.Arbitrary<Edit> {
  return texts.map((text) => () => text);
}

function edits({ samples, pieces, brackets = [['', '']] }: Language): fc.Arbitrary<Edit> {
  const piece = fc.oneof(oneOf(pieces), ODD_PIECES);
  const word = oneOf([...new Set(samples.join('\n').match(WORD))]);
  const line = oneOf([...new Set(samples.flatMap((sample) => sample.split('\n')))]);
  const addingLine = fc
    .oneof(line, oneOf(pieces))
    .map((added) => (old: string) => `${added}\n${old}`);
  const repeating = REPEATS.map((count) => (part: string) => part.slice(0, 80).repeat(count));
  const nesting = fc.tuple(oneOf(brackets), REPEATS).map(
    ([[open, close], depth]) =>
      (inner: string) =>
        open.repeat(depth) + inner + close.repeat(depth),
  );
  const run = fc.tuple(piece, REPEATS).map(([text, count]) => text.repeat(count));
  const enlarging = fc.oneof(
    editing(LINE, repeating),
    editing(FEW_CHARACTERS, repeating),
    editing(WORD, nesting),
    editing(GAP, replacingWith(run)),
  );
  const cutting = fc.nat().map((at) => (text: string) => text.slice(0, at % (text.length + 1)));
  const removing = fc.constant(() => '');

  return fc.oneof(
    { weight: 8, arbitrary: editing(WORD, replacingWith(piece)) },
    { weight: 8, arbitrary: editing(WORD, replacingWith(word)) },
    { weight: 8, arbitrary: editing(GAP, replacingWith(piece)) },
    { weight: 7, arbitrary: editing(LINE, addingLine) },
    { weight: 4, arbitrary: editing(LINE, removing) },
    { weight: 3, arbitrary: editing(FEW_CHARACTERS, removing) },
    { weight: 1, arbitrary: cutting },
    { weight: 1, arbitrary: enlarging },
  );
}

/** @param texts What to start from, if not the samples. */
export function editedText(
  language: Language,
  texts = oneOf(language.samples),
): fc.Arbitrary<string> {
  const edit = edits(language);
  const some = fc.oneof(
    fc.tuple(edit),
    fc.tuple(edit),
    fc.array(edit, { minLength: 2, maxLength: 4 }),
  );
  return fc
    .tuple(texts, some)
    .map(([sample, changes]) => changes.reduce((text, change) => change(text), sample));
}

/** The pieces in any order, for what no sample is near to. */
export function jumble({ pieces }: Pick<Language, 'pieces'>): fc.Arbitrary<string> {
  const piece = fc.oneof(
    { weight: 9, arbitrary: oneOf(pieces) },
    { weight: 1, arbitrary: ODD_PIECES },
  );
  return fc.array(piece, { maxLength: 10 }).map((parts) => parts.join(''));
}
