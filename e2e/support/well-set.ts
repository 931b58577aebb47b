// What must hold of every book, whatever its language, paper or chapters.

import { expect } from '@playwright/test';
import { MM, squeeze } from './read-book.ts';

const SHEETS = {
  a4: { width: 210, height: 297, top: 16, bottom: 19.85, inner: 19, outer: 11 },
  letter: { width: 215.9, height: 279.4, top: 14, bottom: 18, inner: 22, outer: 13.9 },
};
const TYPE_AREA_WIDTH = 180;
/** In points. Chromium rounds the sheet and its margins to pixels. */
const SLACK = 1.5;
const HEADING_SIZE = 11.9;
const OWN_FONTS = /^(SourceSerif4|IBMPlexSans|Iosevka|NotoSansJP|NotoSansSC)/;

/** The left half of a full-width opening bracket is blank, and may hang in the margin. */
function inkStart({ x, text, size }) {
  return /^[（「]/.test(text) ? x + size / 2 : x;
}

function expectWithinMargins({ pages }, paper) {
  const { width, height, top, bottom, inner, outer } = SHEETS[paper];
  const crossing = pages.flatMap(({ number, items, body }) => {
    // The wider margin is at the binding.
    const left = (number % 2 === 1 ? inner : outer) * MM;
    const right = left + TYPE_AREA_WIDTH * MM;
    return [
      ...items.filter(
        (item) => inkStart(item) < left - SLACK || item.x + item.width > right + SLACK,
      ),
      ...body.filter(({ y }) => y < bottom * MM - SLACK || y > (height - top) * MM),
      ...items.filter(({ size }) => size < 6.5),
    ].map(({ text, size }) => `page ${number}, ${size.toFixed(1)} pt: ${text}`);
  });
  expect(crossing, 'text in a margin, or too small to read').toEqual([]);
  for (const page of pages) {
    expect(Math.abs(page.width - width * MM)).toBeLessThan(SLACK);
    expect(Math.abs(page.height - height * MM)).toBeLessThan(SLACK);
  }
}

function headingsOn(page) {
  const large = page.body.filter(({ size }) => size >= HEADING_SIZE);
  return squeeze(large.map(({ text }) => text).join(''));
}

/** Each bookmark after the first, which is the contents' own, has a line in the contents. */
function expectTrueContents({ pages, bookmarks: [contents, ...entries] }) {
  const listed = pages
    .slice(contents.to - 1, entries[0].to - 1)
    .map(({ text }) => text)
    .join('');
  expect(listed).toBe(
    squeeze(contents.title + entries.map(({ title, to }) => title + to).join('')),
  );
  for (const { title, to } of entries) {
    expect(headingsOn(pages[to - 1])).toContain(squeeze(title.replace(/^\d+ {2}/, '')));
  }
}

function expectFeet({ pages: [cover, ...pages], bookmarks }) {
  expect(cover.foot).toBe('');
  const parts = bookmarks.filter(({ level }) => level === 0);
  for (const { number, foot, body } of pages) {
    const part = squeeze(parts.findLast(({ to }) => to <= number).title.replace('  ', '·'));
    // The number is at the outer edge.
    const isRight = number % 2 === 1;
    expect(foot.endsWith(isRight ? part + number : part), foot).toBe(true);
    expect(isRight || foot.startsWith(String(number)), foot).toBe(true);
    expect(body.length, `page ${number} is blank`).toBeGreaterThan(0);
  }
}

function expectWorkingLinks({ pages }) {
  const links = pages.flatMap((page) => page.links);
  expect(links.filter(({ url, to }) => (url ? url.includes('.invalid') : !to))).toEqual([]);
  const references = links.filter(({ dest }) =>
    /--(answer|real|question-.+)$|^(panel|printed|mention)-\d+$/.test(dest),
  );
  expect(
    references.filter(({ text, to }) => /\d/.test(text) && !text.includes(String(to))),
  ).toEqual([]);
}

/** A heading has at least two lines under it on its page. */
function expectNoStrandedHeading({ pages: [, ...pages], bookmarks }) {
  const stranded = pages
    .filter(({ number }) => !bookmarks.some(({ level, to }) => level === 0 && to === number + 1))
    .flatMap(({ number, lines }) => lines.slice(-2).map((line) => ({ number, ...line })))
    .filter(
      ({ size, text }) => size >= HEADING_SIZE || /^(LAB|ラボ|实验)\d+\.\d/.test(squeeze(text)),
    );
  expect(stranded.map(({ number, text }) => `page ${number}: ${text}`)).toEqual([]);
}

export function expectWellSet(book, paper) {
  expectWithinMargins(book, paper);
  expectTrueContents(book);
  expectFeet(book);
  expectWorkingLinks(book);
  expectNoStrandedHeading(book);
  expect([...book.tags]).toEqual(expect.arrayContaining(['Document', 'H1', 'H2', 'P', 'Link']));
  expect(book.fonts.filter((name) => !OWN_FONTS.test(name))).toEqual([]);
  // No picture of pixels, no font drawn as shapes, no form field.
  expect(['Image', 'Type3', 'Widget'].filter((kind) => book.subtypes.has(kind))).toEqual([]);
  expect(book.size).toBeLessThan(5_000_000);
}
