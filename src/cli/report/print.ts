import { stringify } from 'csv-stringify/sync';
import { characterWidth } from '../../text/character-width.ts';
import { oneLine } from '../../text/one-line.ts';
import type { Table } from './tables.ts';

const SPREADSHEET_LOCALES = ['en', 'de', 'es', 'fr', 'it', 'nl', 'pt'];
/** The first three letters of each. */
const MONTHS = SPREADSHEET_LOCALES.flatMap((locale) => {
  const names = new Intl.DateTimeFormat(locale, { month: 'long' });
  return Array.from({ length: 12 }, (_, month) => names.format(new Date(2000, month)).slice(0, 3));
});
const DATE = new RegExp(`^(${MONTHS.join('|')})\\p{L}*[ -]\\d+$`, 'iu');
/** What a spreadsheet would take for a formula, a number or a truth value. */
const NOT_TEXT = /^[^\p{L}`]|^(true|false)$/iu;

function widthOf(text: string): number {
  return Array.from(text, characterWidth).reduce((sum, width) => sum + width, 0);
}

function aligned(table: Table): string {
  const rows = table.map((row) => row.map(String).map(oneLine));
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? '')), 0),
  );
  const padded = (text: string, column: number): string =>
    text + ' '.repeat((widths[column] ?? 0) - widthOf(text));
  return rows.map((row) => `${row.map(padded).join('   ').trimEnd()}\n`).join('');
}

export function asText(tables: readonly Table[]): string {
  return tables.map(aligned).join('\n');
}

function staysText(cell: string): string {
  const text = oneLine(cell);
  return NOT_TEXT.test(text) || DATE.test(text) ? `'${text}` : text;
}

/**
 * Text is always quoted, since a spreadsheet may split at semicolons. Excel needs the byte order
 * mark to read UTF-8.
 */
export function asCsv(tables: readonly Table[]): string {
  const rows = tables.flatMap((table, index) => (index === 0 ? table : [[], ...table]));
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? staysText(cell) : cell)),
  );
  return stringify(cells, { bom: true, quoted_string: true, record_delimiter: 'windows' });
}
