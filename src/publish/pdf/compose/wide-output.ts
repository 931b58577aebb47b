// Paper does not scroll. A table keeps its rows whole by taking the full width of the page and
// then smaller type; one that would be too small to read is cut between columns.

import type { Translate } from '../../../course/messages/translate.ts';
import { characterWidth } from '../../../text/character-width.ts';
import { each, type Elements } from '../../html.ts';
import { markup } from './markup.ts';

/** What fits beside the margin notes at the ordinary size. */
const TEXT_COLUMNS = 94;
/** What fits across the page at the smallest size, 6.6 pt. */
const PAGE_COLUMNS = 167;
/** What fits in half of the page. */
const HALF_COLUMNS = 56;
/** A longer block may run over a page's end, which is better than a large gap before it. */
const LINES_KEPT_TOGETHER = 12;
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
function isAligned(line: string): boolean {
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

function linesIn(element: Elements, selector: string): string[] {
  return each(element, selector).map((line) => line.text());
}

function cutTable(table: Elements, t: Translate): void {
  const lines = each(table, '.output-line');
  const rows = lines.map((line) => line.text());
  if (widest(rows) <= PAGE_COLUMNS || !rows.every(isAligned)) return;

  const bands = cutIntoBands(rows, PAGE_COLUMNS).map((band, index) => {
    const cut = band.map((row, number) => {
      const tag = lines[number]?.is('mark') ? 'mark' : 'span';
      return markup`<${tag} class="output-line">${row}\n</${tag}>`;
    });
    return markup`${index > 0 && markup`<span class="output-continued">${t('book.continued')}</span>`}${cut}`;
  });
  table.html(markup`${bands}`.source);
}

/** Says how wide each block of code is, for the stylesheet to size it by. */
export function fitToPaper(root: Elements, t: Translate): void {
  for (const table of each(root, '.output-table')) {
    cutTable(table, t);
    const columns = widest(linesIn(table, '.output-line').filter(isAligned));
    if (columns === 0) continue;
    table.attr('style', `--columns: ${Math.min(columns, PAGE_COLUMNS)}`);
    if (columns > TEXT_COLUMNS) table.closest('.panel').addClass('full-width');
  }
  for (const compare of each(root, '.compare')) {
    const fits =
      widest(linesIn(compare, '.output-line, .ec-line')) <= HALF_COLUMNS &&
      widest(linesIn(compare, '.command')) <= 2 * HALF_COLUMNS;
    compare.toggleClass('two-up full-width', fits);
  }
  for (const block of each(root, '.panel, .expressive-code')) {
    const lines = block.find('.output-line, .ec-line, .command').length;
    block.toggleClass('long', lines > LINES_KEPT_TOGETHER);
  }
}
