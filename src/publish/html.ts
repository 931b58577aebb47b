// Every change to a built page goes through Cheerio.

import { writeFileSync } from 'node:fs';
import { load, type Cheerio, type CheerioAPI } from 'cheerio';
import { readText } from '../course/files/read-text.ts';

/** Elements of a parsed page. */
export type Elements = ReturnType<Cheerio<never>['children']>;

export const TEXT_NODE = 3;

/** What stands in a `noscript` is parsed as elements too. */
export function parsePage(html: string): CheerioAPI {
  return load(html, { scriptingEnabled: false });
}

/** The elements that match, one at a time. */
export function each(root: Elements, selector: string): Elements[] {
  const found = root.find(selector);
  return Array.from({ length: found.length }, (_, index) => found.eq(index));
}

/** Rewrites every attribute and style sheet in `root`, itself included. */
export function rewriteValues(
  root: Elements,
  rewrite: (value: string, attribute?: string) => string,
): void {
  for (const { attribs } of [...root, ...root.find('*')]) {
    for (const [name, value] of Object.entries(attribs)) attribs[name] = rewrite(value, name);
  }
  for (const style of each(root, 'style')) style.text(rewrite(style.text()));
}

/** Parsing drops a newline after these tags, and serializing does not put one back. */
function keepLeadingNewlines($: CheerioAPI): void {
  for (const { firstChild } of $('pre, textarea')) {
    if (firstChild?.nodeType !== TEXT_NODE) continue;
    if (firstChild.data.startsWith('\n')) firstChild.data = `\n${firstChild.data}`;
  }
}

export function editPage(html: string, edit: ($: CheerioAPI) => void): string {
  const $ = parsePage(html);
  // Not a page: a search engine's proof of ownership, for example, is one line of text.
  if ($('head, body').children().length === 0) return html;
  edit($);
  keepLeadingNewlines($);
  return $.html();
}

/** The page may be one of a team's own static files. It is written back as UTF-8. */
export function editPageFile(path: string, edit: ($: CheerioAPI) => void): void {
  writeFileSync(path, editPage(readText(path), edit));
}
