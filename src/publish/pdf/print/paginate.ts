// Chromium cannot print `target-counter()`. So the book is printed, the page of each anchor is read
// from the PDF and written into the blanks, and it is printed again until those numbers hold.

import { PDFArray, PDFDict, PDFDocument, PDFName, PDFNumber } from '@cantoo/pdf-lib';
import type { Page } from 'playwright-core';
import { PublishError } from '../../publish-error.ts';
import { dropRepeatedPages, dropUnprinted } from './index-pages.ts';

const MAX_PASSES = 6;
/** A share of the sheet's height, from its top. */
const NEARLY_EMPTY = 0.25;

type PageNumbers = Record<string, number>;

/** Where each anchor that has a link to it fell, as `[page, /XYZ, left, top, zoom]`. */
export function destinations(pdf: PDFDocument): Map<string, PDFArray> {
  const named = pdf.catalog.lookupMaybe(PDFName.of('Dests'), PDFDict);
  if (!named) return new Map();
  return new Map(named.keys().map((name) => [name.decodeText(), named.lookup(name, PDFArray)]));
}

function pageNumbers(pdf: PDFDocument): PageNumbers {
  const pages = pdf.getPages();
  return Object.fromEntries(
    [...destinations(pdf)].map(([anchor, destination]) => [
      anchor,
      pages.findIndex(({ ref }) => ref === destination.get(0)) + 1,
    ]),
  );
}

/** Runs in the page, and says whether any number was wrong. */
function fillBlanks({ numbers, hold }: { numbers: PageNumbers; hold: boolean }): boolean {
  let changed = false;
  for (const blank of document.querySelectorAll<HTMLElement>('[data-page-of]')) {
    const { pageOf = '' } = blank.dataset;
    const number = String(numbers[pageOf]);
    if (number === blank.textContent) continue;
    // A blank that never narrows cannot push its anchor back and forth between two pages.
    if (hold) blank.style.minWidth = `${Math.max(number.length, blank.textContent.length)}ch`;
    blank.textContent = number;
    changed = true;
  }
  return changed;
}

async function checkAllPrinted(page: Page, numbers: PageNumbers): Promise<void> {
  const anchors = await page
    .locator('[data-page-of]')
    .evaluateAll((blanks) => blanks.map((blank) => blank.dataset.pageOf ?? ''));
  const hidden = anchors.find((anchor) => !Object.hasOwn(numbers, anchor));
  if (hidden === undefined) return;
  const place = hidden.replace('--', '#');
  throw new PublishError(
    `a link points to ${place}, which is hidden in print. Link to its section instead.`,
  );
}

/** The anchors that fell so high on their page that it would be nearly empty if they ended it. */
function highOnTheirPages(pdf: PDFDocument): string[] {
  const height = pdf.getPage(0).getHeight();
  return [...destinations(pdf)]
    .filter(([, place]) => place.lookup(3, PDFNumber).asNumber() > height * (1 - NEARLY_EMPTY))
    .map(([anchor]) => anchor);
}

/** Runs in the page, and says whether any part ends at one of the anchors. */
function tightenParts(anchors: string[]): boolean {
  const ends = [...document.querySelectorAll('[data-end]')].filter(({ id }) =>
    anchors.includes(id),
  );
  for (const end of ends) end.parentElement?.setAttribute('data-tight', '');
  return ends.length > 0;
}

async function print(page: Page, tagged: boolean): Promise<PDFDocument> {
  const bytes = await page.pdf({ preferCSSPageSize: true, printBackground: true, tagged });
  return PDFDocument.load(bytes, { updateMetadata: false, parseSpeed: Infinity });
}

export async function printWithPageNumbers(
  page: Page,
  onPass: (pass: number) => void,
): Promise<PDFDocument> {
  for (let pass = 1; pass <= MAX_PASSES; pass += 1) {
    onPass(pass);
    // The first pass is only ever a draft, and tags are slow to make.
    const tagged = pass > 1;
    let pdf = await print(page, tagged);
    if (!tagged && (await page.evaluate(tightenParts, highOnTheirPages(pdf))))
      pdf = await print(page, tagged);
    const numbers = pageNumbers(pdf);
    await page.evaluate(dropUnprinted, Object.keys(numbers));
    await checkAllPrinted(page, numbers);
    const changed = await page.evaluate(fillBlanks, { numbers, hold: tagged });
    const dropped = await page.evaluate(dropRepeatedPages);
    if (tagged && !changed && !dropped) return pdf;
  }
  throw new PublishError(`the page numbers were still changing after ${MAX_PASSES} passes`);
}
