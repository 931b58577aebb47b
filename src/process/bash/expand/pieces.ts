// What a word is made of between its expansion and its splitting into fields.

export interface Piece {
  readonly text: string;
  /**
   * `quoted` text stays as it is. `written` text may be a pattern. `expanded` text may also be
   * split. A `gap` stands between two items of a list such as "$@", and its text joins them.
   */
  readonly kind: 'quoted' | 'written' | 'expanded' | 'gap';
}

export const DEFAULT_SEPARATORS = ' \t\n';

export function textOf(pieces: readonly Piece[]): string {
  return pieces.map(({ text }) => text).join('');
}

/** With a backslash before each quoted character that a pattern or an expression would act on. */
export function patternOf(pieces: readonly Piece[]): string {
  const escape = (text: string): string => text.replace(/[\\*?[\]^$.|+(){}!&-]/g, '\\$&');
  return pieces.map(({ text, kind }) => (kind === 'quoted' ? escape(text) : text)).join('');
}

function anyOf(characters: string): string {
  return `[${characters.replace(/[\\\]^-]/g, '\\$&')}]`;
}

/** Matches one separator of fields: a run of blanks, or one other character with its blanks. */
export function separatorIn(separators: string): RegExp {
  const blanks = anyOf(separators.replace(/[^ \t\n]/g, ''));
  const others = anyOf(separators.replace(/[ \t\n]/g, ''));
  return new RegExp(`${blanks}+${others}?${blanks}*|${others}${blanks}*`, 'g');
}

/** @param separators The value of IFS. */
export function splitFields(pieces: readonly Piece[], separators: string): Piece[][] {
  const fields: Piece[][] = [];
  let field: Piece[] | undefined;
  function add(piece: Piece): void {
    if (piece.text === '' && piece.kind !== 'quoted') return;
    if (field) field.push(piece);
    else fields.push((field = [piece]));
  }

  for (const piece of pieces) {
    const { text, kind } = piece;
    if (kind === 'gap') field = undefined;
    else if (kind !== 'expanded') add(piece);
    if (kind !== 'expanded') continue;
    let start = 0;
    for (const { 0: separator, index } of text.matchAll(separatorIn(separators))) {
      add({ text: text.slice(start, index), kind });
      // Two commas have an empty field between them, and two blanks do not.
      if (/[^ \t\n]/.test(separator)) add({ text: '', kind: 'quoted' });
      field = undefined;
      start = index + separator.length;
    }
    add({ text: text.slice(start), kind });
  }
  return fields;
}
