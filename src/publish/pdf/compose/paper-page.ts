import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'cheerio';
import type { BuiltSite } from '../../build-site.ts';
import { each, type Elements } from '../../html.ts';
import { entriesIn } from './entries.ts';
import { markup, Markup } from './markup.ts';

/** The book is laid out under an origin that cannot exist; its requests are answered from disk. */
export const ORIGIN = 'https://book.invalid';

/** A page as its components rendered it for paper. */
export interface PaperPage {
  readonly slug: string;
  /** That of the same page on the site, from which its links start. */
  readonly url: URL;
  readonly title: string;
  /** Differs from the book's where the page has not been translated. */
  readonly language: string;
  readonly body: Elements;
  readonly styles: readonly Markup[];
}

/** Takes the page's styles out of it, but leaves a diagram its own. */
function takeStyles(root: Elements, url: URL): Markup[] {
  const selector = 'link[rel="stylesheet"]:not([media="print"]), style:not(svg *)';
  return each(root, selector).map((element) => {
    const href = element.remove().attr('href');
    return href === undefined
      ? new Markup(element.toString())
      : markup`<link rel="stylesheet" href="${new URL(href, url).href}">`;
  });
}

/** The site must have been built with `PAPER_FLAG`. */
export function readPaperPage(site: BuiltSite, locale: string, slug: string): PaperPage {
  const url = new URL(`${site.base}${locale}/${slug}/`, ORIGIN);
  const root = load(readFileSync(join(site.paper, locale, slug, 'index.html')))('html');
  const styles = takeStyles(root, url);
  const [page] = entriesIn(root, 'page');
  if (!page) throw new Error(`${locale}/${slug} was not rendered for paper`);
  const { title, language } = page.entry;
  return { slug, url, title, language, body: page.element, styles };
}
