import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { paginate } from './paginate.ts';

/** Each letter is a row of the block that it names. */
function pagesOf(letters, room) {
  const rows = letters.split('').map((block) => ({ block }));
  return paginate(rows, (page) => page.length <= room).map((page) =>
    page.map(({ block }) => block).join(''),
  );
}

test('pages are of similar length, and a block starts on a new one rather than be cut', () => {
  expect(pagesOf('aabbb', 5)).toEqual(['aabbb']);
  expect(pagesOf('aaaaaa', 5)).toEqual(['aaa', 'aaa']);
  expect(pagesOf('abbbbb', 5)).toEqual(['a', 'bbbbb']);
  expect(pagesOf('ab', 0)).toEqual(['a', 'b']);
});

test('every row is on one page, in order, and every page fits', async () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1, maxLength: 6 });
  const property = fc.property(lengths, fc.integer({ min: 1, max: 15 }), (blocks, room) => {
    const letters = blocks.map((length, index) => String(index).repeat(length)).join('');
    const pages = pagesOf(letters, room);
    expect(pages.join('')).toBe(letters);
    expect(pages.filter(({ length }) => length === 0 || length > room)).toEqual([]);
  });
  await fc.assert(property, { seed: 1 });
});
