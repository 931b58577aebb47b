import { chromium, type Browser } from 'playwright-core';
import type { Manuscript } from './compose/bind.ts';
import { composeBook } from './compose/compose.ts';
import type { BuiltSite } from '../build-site.ts';
import { PublishError } from '../publish-error.ts';
import type { Edition } from './edition.ts';
import { composeGuide, type GuideEdition } from './guide/compose-guide.ts';
import { addBookmarks } from './print/bookmarks.ts';
import { saveCompactly } from './print/compact.ts';
import { openManuscript } from './print/open-manuscript.ts';
import { printWithPageNumbers } from './print/paginate.ts';
import { mendCharacterMaps } from './print/searchable.ts';

export interface Book {
  readonly bytes: Uint8Array;
  readonly pages: number;
}

export type Report = (progress: string) => void;

async function launchBrowser(): Promise<Browser> {
  const executablePath = process.env.CHROME_PATH;
  try {
    // Hinting would round each letter's width to a pixel, and space the words unevenly.
    const args = ['--font-render-hinting=none', '--disable-quic'];
    return await chromium.launch({ executablePath, args });
  } catch (error) {
    const [cause] = String(error instanceof Error ? error.message : error).split('\n');
    throw new PublishError(
      `Chromium did not start (${cause ?? ''}). Set CHROME_PATH to a working Chromium.`,
    );
  }
}

export function describeBook({ pages, bytes }: Book): string {
  return `${pages} pages, ${(bytes.length / 1e6).toFixed(1)} MB`;
}

export async function printManuscript(
  site: BuiltSite,
  manuscript: Manuscript,
  report: Report,
): Promise<Book> {
  const browser = await launchBrowser();
  try {
    report('Laying out the pages…');
    const page = await openManuscript(browser, manuscript, site);
    const pdf = await printWithPageNumbers(page, (pass) =>
      report(pass === 1 ? 'Finding the page numbers…' : `Printing, pass ${pass}…`),
    );

    report('Adding the bookmarks…');
    addBookmarks(pdf, manuscript.entries);
    mendCharacterMaps(pdf);
    pdf.setTitle(manuscript.title, { showInWindowTitleBar: true });
    pdf.setLanguage(manuscript.language);
    pdf.setCreator('Matchbook');
    pdf.setCreationDate(manuscript.date);
    pdf.setModificationDate(manuscript.date);
    const bytes = await saveCompactly(pdf);
    return { bytes, pages: pdf.getPageCount() };
  } finally {
    await browser.close();
  }
}

/** The site must have been built with `PAPER_FLAG`. */
export function printBook(site: BuiltSite, edition: Edition, report: Report): Promise<Book> {
  report('Gathering the chapters…');
  return printManuscript(site, composeBook(site, edition), report);
}

/** The site must have been built with `PAPER_FLAG`. */
export function printGuide(site: BuiltSite, edition: GuideEdition, report: Report): Promise<Book> {
  report('Gathering the notes…');
  return printManuscript(site, composeGuide(site, edition), report);
}
