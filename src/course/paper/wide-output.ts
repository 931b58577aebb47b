// Paper does not scroll. A table keeps its rows whole by taking the full width of the page and
// then smaller type; one that would be too small to read is cut between columns.

import { characterWidth } from '../../text/character-width.ts';

/** What fits across the page at the smallest size, 6.6 pt. */
export const PAGE_COLUMNS = 167;
const TAB_STOP = 8;

function columnsOf(line: string): number {
  let column = 0;
  for (const character of line.trimEnd()) {
    if (character === '\t') column += TAB_STOP - (column % TAB_STOP);
    else column += characterWidth(character);
  }
  return column;
}

export function widest(lines: readonly string[]): number {
  return lines.reduce((most, line) => Math.max(most, columnsOf(line)), 0);
}

/** A row of a table, as against a sentence, which may wrap. */
export function isAligned(line: string): boolean {
  return /\S( {2,}|\t)\s*\S/.test(line);
}

/** Cuts a table between the columns of its first row, into tables that each fit if they can. */
export function cutIntoBands(rows: readonly string[], limit: number): string[][] {
  const characters = rows.map((row) => Array.from(row.trimEnd()));
  const slice = (from: number, to?: number): string[] =>
    characters.map((row) => row.slice(from, to).join('').trimEnd());
  const starts = [...(rows[0] ?? '').matchAll(/(?<= {2})\S/g)]
    .map(({ index }) => index)
    .filter((start) => characters.every((row) => (row[start - 1] ?? ' ') === ' '));

  const bands: string[][] = [];
  let from = 0;
  while (widest(slice(from)) > limit) {
    const later = starts.filter((start) => start > from);
    const to = later.findLast((start) => widest(slice(from, start)) <= limit) ?? later[0];
    if (to === undefined) break;
    bands.push(slice(from, to));
    from = to;
  }
  return [...bands, slice(from)];
}
