import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import type { CheerioAPI } from 'cheerio';
import type { Course } from '../../course/course.ts';
import { listFiles } from '../../course/files/list-files.ts';
import { readText } from '../../course/files/read-text.ts';
import { each, editPageFile, parsePage } from '../html.ts';
import { POLICY, POLICY_FILE } from '../policy.ts';
import { moveScripts } from './move-scripts.ts';

type Absences = Pick<Course, 'hidden' | 'omitted'>;

/** A team's own page may have relied on a byte order mark, which is not written back. */
function stateEncoding($: CheerioAPI): void {
  if ($('meta[charset]').length === 0) $('head').prepend('<meta charset="utf-8">');
}

/** For hosts that cannot send headers. */
function statePolicy($: CheerioAPI): void {
  $('head').prepend(`<meta http-equiv="Content-Security-Policy" content="${POLICY}">`);
}

function hasSection(file: string, id: string): boolean {
  if (!existsSync(file)) return false;
  const $ = parsePage(readText(file));
  return each($('html'), '[id]').some((element) => element.attr('id') === id);
}

/** @param path A page's folder, from the site's root. */
function isAbsent(folder: string, path: string, hash: string, absences: Absences): boolean {
  const [locale = '', slug = ''] = path.split('/');
  if (absences.hidden.includes(slug)) return true;
  if (hash === '' || !absences.omitted.includes(slug)) return false;
  // A team's own page stands at this address, and need not have the sections of ours.
  return !hasSection(join(folder, locale, slug, 'index.html'), unescape(hash.slice(1)));
}

/** Our chapters link to one another, and a team that lacks one cannot edit the rest. */
function unlinkAbsent(
  $: CheerioAPI,
  { folder, page, base }: { folder: string; page: string; base: string },
  absences: Absences,
): void {
  const own = new URL(`https://site.invalid${base}${page}`);
  const here = URL.parse($('base').attr('href') ?? '', own) ?? own;
  for (const link of each($('html'), 'a')) {
    const target = URL.parse(link.attr('href') ?? '', here);
    if (target?.origin !== here.origin || !target.pathname.startsWith(base)) continue;
    if (!isAbsent(folder, target.pathname.slice(base.length), target.hash, absences)) continue;
    // Words such as "Read the explanation" mean nothing without their link.
    if (link.is('[data-pointer]')) link.remove();
    else link.replaceWith($('<span>').append(link.contents()));
  }
}

/**
 * Puts every page under the Content-Security-Policy, and turns links to hidden pages into text.
 * @param base The path under which the site is served, with both slashes.
 */
export function finishPages(folder: string, base: string, absences: Absences): void {
  for (const page of listFiles(folder).filter((file) => file.endsWith('.html'))) {
    editPageFile(join(folder, page), ($) => {
      stateEncoding($);
      statePolicy($);
      moveScripts($, folder, base);
      unlinkAbsent($, { folder, page, base }, absences);
    });
  }
  writeFileSync(join(folder, POLICY_FILE), `${POLICY}\n`);
}
