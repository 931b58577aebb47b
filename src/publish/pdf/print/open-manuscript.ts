import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import type { Browser, Page } from 'playwright-core';
import type { Manuscript } from '../compose/bind.ts';
import { runningFoot } from '../compose/page-rules.ts';
import { ORIGIN } from '../compose/paper-page.ts';
import type { BuiltSite } from '../../build-site.ts';
import { PublishError } from '../../publish-error.ts';
import { FONT_PATH, fontFacesFor, fontFile } from './fonts.ts';

const MANUSCRIPT_URL = `${ORIGIN}/@book`;

function fileFor({ origin, pathname }: URL, { folder, base }: BuiltSite): string | undefined {
  if (origin !== ORIGIN) return undefined;
  if (pathname.startsWith(FONT_PATH)) return fontFile(pathname.slice(FONT_PATH.length));
  const file = join(folder, unescape(pathname.slice(base.length)));
  return pathname.startsWith(base) && existsSync(file) ? file : undefined;
}

/** Runs in the page. Printing does not wait for the fonts of running feet, so they are asked for. */
async function loadFonts(feet: string): Promise<void> {
  const family = getComputedStyle(document.documentElement).getPropertyValue('--font-ui');
  document.body.getBoundingClientRect();
  await document.fonts.load(`1em ${family}`, feet);
  await document.fonts.ready;
}

/** Runs in the page. One table wider than the page would make Chromium shrink the whole book. */
function shrinkWideTables(): void {
  for (const table of document.querySelectorAll('table')) {
    const room = table.parentElement?.clientWidth ?? Infinity;
    if (table.offsetWidth > room) table.style.zoom = String(room / table.offsetWidth);
  }
}

/** Lays the manuscript out. Every request is answered from disk: nothing reaches the network. */
export async function openManuscript(
  browser: Browser,
  manuscript: Manuscript,
  site: BuiltSite,
): Promise<Page> {
  const page = await browser.newPage({ colorScheme: 'light' });
  const faces = fontFacesFor(manuscript.html, manuscript.language);
  const body = manuscript.html.replace('</head>', `<style>${faces}</style></head>`);
  const missing: string[] = [];
  await page.route('**/*', (route) => {
    const url = new URL(route.request().url());
    if (url.href === MANUSCRIPT_URL) return route.fulfill({ contentType: 'text/html', body });
    const path = fileFor(url, site);
    if (path) return route.fulfill({ path });
    missing.push(url.href.replace(ORIGIN, ''));
    return route.abort();
  });

  await page.emulateMedia({ media: 'print' });
  await page.goto(MANUSCRIPT_URL, { timeout: 0 });
  await page.evaluate(loadFonts, manuscript.title + manuscript.entries.map(runningFoot).join(''));
  await page.evaluate(shrinkWideTables);
  if (missing.length > 0)
    throw new PublishError(
      `the book needs files that are missing from the site: ${missing.join(', ')}`,
    );
  return page;
}
