import { formatRows } from './align.ts';

type Rows = readonly (readonly string[])[];

/**
 * Writes a table a few rows at a time, with the headers before the first. As in kubectl, a column
 * widens when a cell needs it, and never narrows again.
 */
export function tableWriter(out: (text: string) => void): (headers: Rows, rows: Rows) => void {
  const widths: number[] = [];
  return (headers, rows) => {
    if (rows.length === 0) return;
    const batch = widths.length === 0 ? [...headers, ...rows] : rows;
    for (const row of batch) {
      for (const [column, cell] of row.entries()) {
        widths[column] = Math.max(widths[column] ?? 0, Array.from(cell).length);
      }
    }
    const ruler = widths.map((width) => '-'.repeat(width));
    const text = formatRows([ruler, ...batch]);
    out(text.slice(text.indexOf('\n') + 1));
  };
}
