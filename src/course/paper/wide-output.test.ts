import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { cutIntoBands, widest } from './wide-output.ts';

function tabulate(cells) {
  const widths = cells[0].map((_, column) => widest(cells.map((row) => row[column])));
  return cells.map((row) => row.map((cell, column) => cell.padEnd(widths[column] + 3)).join(''));
}

it('counts a tab to its stop, a kanji as two columns, and nothing for the line end', () => {
  expect(['ab\tc', '名前 x', 'abc  \n'].map((line) => widest([line]))).toEqual([9, 6, 3]);
});

it('cuts a table only between columns, into bands that fit, and loses nothing', async () => {
  const cell = fc.stringMatching(/^[a-z]{1,12}( [a-z]{1,6})?$/);
  const tables = fc
    .integer({ min: 1, max: 12 })
    .chain((length) =>
      fc.array(fc.array(cell, { minLength: length, maxLength: length }), { minLength: 1 }),
    );
  await fc.assert(
    fc.property(tables, fc.integer({ min: 20, max: 80 }), (cells, limit) => {
      const bands = cutIntoBands(tabulate(cells), limit);
      expect(widest(bands.flat())).toBeLessThanOrEqual(limit);
      const joined = cells.map((_, row) => bands.flatMap((band) => band[row].split(/ {3,}/)));
      expect(joined).toEqual(cells);
    }),
  );
});

it('gives a column that is too wide a band of its own', () => {
  const rows = tabulate([
    ['A', 'MESSAGE', 'B'],
    ['1', 'far too long to fit', '2'],
  ]);
  expect(cutIntoBands(rows, 10).map(([header]) => header)).toEqual(['A', 'MESSAGE', 'B']);
});
