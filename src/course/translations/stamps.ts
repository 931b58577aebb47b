// Each language notes which English text it was translated from.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { readText } from '../files/read-text.ts';
import { readYaml } from '../files/read-yaml.ts';
import { DEFAULT_LOCALE } from '../languages.ts';
import { listSources } from './sources.ts';

const stampsSchema = z.strictObject({
  version: z.literal(1),
  english: z.record(z.string(), z.string()),
});

function stampsPath(content: string, locale: string): string {
  return join(content, 'translated-from', `${locale}.json`);
}

/** The digest of the English that each translation followed when it was last marked current. */
export function readStamps(content: string, locale: string): Record<string, string> {
  const path = stampsPath(content, locale);
  return existsSync(path) ? readYaml(path, stampsSchema).english : {};
}

/** A digest of today's English, under the path of each translation. Rewrapping does not change it. */
function currentStamps(content: string, locale: string): [string, string][] {
  return listSources(content).map(({ pathIn }) => {
    const words = readText(join(content, pathIn(DEFAULT_LOCALE))).replace(/\s+/g, ' ');
    return [pathIn(locale), createHash('sha256').update(words).digest('hex').slice(0, 12)];
  });
}

/** The translations, as paths from the content folder, whose English has changed since. */
export function findStale(content: string, locale: string): string[] {
  const stamps = readStamps(content, locale);
  return currentStamps(content, locale)
    .filter(([path, digest]) => stamps[path] !== digest)
    .map(([path]) => path);
}

/** Notes that these translations now follow the English. */
export function stamp(content: string, locale: string, paths: readonly string[]): void {
  const old = readStamps(content, locale);
  const entries = currentStamps(content, locale).map(([path, digest]) => [
    path,
    paths.includes(path) ? digest : old[path],
  ]);
  const file = stampsPath(content, locale);
  mkdirSync(dirname(file), { recursive: true });
  const stamps = { version: 1, english: Object.fromEntries(entries) as unknown };
  writeFileSync(file, `${JSON.stringify(stamps, undefined, 2)}\n`);
}
