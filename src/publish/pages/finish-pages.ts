import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CheerioAPI } from 'cheerio';
import { listFiles } from '../../course/files/list-files.ts';
import { each, editPageFile } from '../html.ts';
import { POLICY, POLICY_FILE } from '../policy.ts';
import { moveScripts } from './move-scripts.ts';

/** A team's own page may have relied on a byte order mark, which is not written back. */
function stateEncoding($: CheerioAPI): void {
  if ($('meta[charset]').length === 0) $('head').prepend('<meta charset="utf-8">');
}

/** For hosts that cannot send headers. */
function statePolicy($: CheerioAPI): void {
  $('head').prepend(`<meta http-equiv="Content-Security-Policy" content="${POLICY}">`);
}

/** Our chapters link to one another, and a team that hides one cannot edit the rest. */
function unlinkHidden($: CheerioAPI, page: string, base: string, hidden: readonly string[]): void {
  const here = new URL(`https://site.invalid${base}${page}`);
  for (const link of each($('html'), 'a')) {
    const target = URL.parse(link.attr('href') ?? '', here);
    if (target?.origin !== here.origin || !target.pathname.startsWith(base)) continue;
    const [, slug = ''] = target.pathname.slice(base.length).split('/');
    if (hidden.includes(slug)) link.replaceWith($('<span>').append(link.contents()));
  }
}

/**
 * Puts every page under the Content-Security-Policy, and turns links to hidden pages into text.
 * @param base The path under which the site is served, with both slashes.
 */
export function finishPages(folder: string, base: string, hidden: readonly string[]): void {
  for (const page of listFiles(folder).filter((file) => file.endsWith('.html'))) {
    editPageFile(join(folder, page), ($) => {
      stateEncoding($);
      statePolicy($);
      moveScripts($, folder, base);
      unlinkHidden($, page, base, hidden);
    });
  }
  writeFileSync(join(folder, POLICY_FILE), `${POLICY}\n`);
}
