// An LMS serves a package from a path that nobody knows when it is built. So the site is built
// under a base that occurs nowhere else, and each mention of that base is then made relative.

import { posix } from 'node:path';
import { each, editPage, rewriteValues, type Elements } from '../html.ts';
import { PublishError } from '../publish-error.ts';
import { namingFile } from './file-address.ts';

export const STAND_IN_BASE = '/matchbook-stand-in-base';
export const PAGE_SCRIPT = 'lms/page.js';

const ADDRESS = new RegExp(`${STAND_IN_BASE}(?:/([^\\s"'\\\\),]*))?`, 'g');
const QUOTED_ADDRESS = new RegExp(`(["'])${STAND_IN_BASE}([^"'\\\\]*)\\1`, 'g');
const OTHER_ORIGIN = /^([a-z][a-z0-9+.-]*:)?\/\//i;
/** These are imported by Astro's loader, so they are relative to it and not to the page. */
const ISLAND_MODULES = new Set(['component-url', 'renderer-url', 'before-hydration-url']);
const ISLAND_LOADER = '_astro/inline.js';

/** From a file to the package's root: `../..`, or `.` for a file that stands there. */
function rootFrom(path: string): string {
  return posix.relative(posix.dirname(`/${path}`), '/') || '.';
}

function relocateText(text: string, root: string): string {
  return text.replace(ADDRESS, (_, rest?: string) => namingFile(`${root}/${rest ?? ''}`));
}

/** A script's strings are used against the page's address, so it works out the root as it runs. */
function relocateScript(code: string, root: string): string {
  const base = `new URL("${root}/",import.meta.url).pathname.slice(0,-1)`;
  return code
    .replaceAll(`\`${STAND_IN_BASE}`, () => `\`\${${base}}`)
    .replace(QUOTED_ADDRESS, (_, _quote, rest: string) => `\`\${${base}+"${rest}"}\``);
}

function relocateLink(link: Elements): void {
  const href = link.attr('href') ?? '';
  if (!OTHER_ORIGIN.test(href)) link.attr('href', namingFile(href));
  // Most sites refuse to be shown in the launcher's frame.
  else if (!link.attr('target')) link.attr('target', '_blank');
}

function relocatePage(html: string, root: string): string {
  return editPage(html, ($) => {
    rewriteValues($('html'), (value, attribute = '') =>
      relocateText(value, ISLAND_MODULES.has(attribute) ? rootFrom(ISLAND_LOADER) : root),
    );
    for (const link of each($('html'), 'a[href]')) relocateLink(link);
    $('head').append(`<script src="${root}/${PAGE_SCRIPT}"></script>`);
  });
}

const RELOCATORS = new Map([
  ['.html', relocatePage],
  ['.css', relocateText],
  ['.js', relocateScript],
]);

/** A built file as the package holds it. */
export function relocate(path: string, contents: Buffer): Buffer {
  const relocator = RELOCATORS.get(posix.extname(path));
  // A team's own scripts and styles pass through untouched, whatever their encoding.
  if (relocator !== relocatePage && !contents.includes(STAND_IN_BASE)) return contents;
  const moved = relocator ? Buffer.from(relocator(contents.toString(), rootFrom(path))) : contents;
  if (moved.includes(STAND_IN_BASE)) {
    throw new PublishError(`${path} contains an address that cannot be made relative for an LMS.`);
  }
  return moved;
}
