import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CheerioAPI } from 'cheerio';
import { minifySync } from 'rolldown/utils';
import { each, type Elements } from '../html.ts';

const ASSETS = '_astro';
const RUNNABLE_TYPES = ['', 'module', 'text/javascript', 'application/javascript'];
/** Astro writes its loader beside a page's first island, among the author's content. */
const ISLAND_LOADER = /\bself\.Astro\b|\bastro-island\b/;

/** As in a tag of its own, its names and its errors do not reach the next script. */
function isolated(code: string): string {
  return `try { (() => {\n${code}\n})(); } catch (error) { reportError(error); }\n`;
}

function merged(scripts: readonly string[]): string {
  const { code, errors } = minifySync('inline.js', [...new Set(scripts)].map(isolated).join(''));
  if (errors[0]) throw new Error(`An inline script does not parse: ${errors[0].message}`);
  return code;
}

function isInside(element: Elements, name: string): boolean {
  return element.closest(name).length > 0;
}

/** A template's content has no `html` above it. */
function isAuthors(script: Elements): boolean {
  if (!isInside(script, 'html')) return true;
  return isInside(script, 'main') && !ISLAND_LOADER.test(script.text());
}

/** Returns the new file's address. */
function writeScript(code: string, folder: string, base: string): string {
  const file = `inline.${createHash('sha256').update(code).digest('hex').slice(0, 12)}.js`;
  mkdirSync(join(folder, ASSETS), { recursive: true });
  writeFileSync(join(folder, ASSETS, file), code);
  return `${base}${ASSETS}/${file}`;
}

/**
 * Moves one page's inline scripts into files, as the policy demands. The dozen that Astro and
 * Starlight write become two, since each would otherwise hold up the page for a round trip.
 */
export function moveScripts($: CheerioAPI, folder: string, base: string): void {
  // These choose the colours, so they run before anything is painted.
  const early: string[] = [];
  const late: string[] = [];

  for (const script of each($('html'), 'script:not([src])')) {
    const type = script.attr('type') ?? '';
    if (!RUNNABLE_TYPES.includes(type)) continue;
    if (isAuthors(script)) {
      script.attr('src', writeScript(script.text(), folder, base)).empty();
    } else {
      const group = isInside(script, 'head') && type !== 'module' ? early : late;
      group.push(script.remove().text());
    }
  }

  function link(tag: string, scripts: readonly string[]): void {
    if (scripts.length === 0) return;
    $('head').append($(tag).attr('src', writeScript(merged(scripts), folder, base)));
  }
  link('<script>', early);
  link('<script type="module">', late);
}
