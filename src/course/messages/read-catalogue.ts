import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readYaml } from '../files/read-yaml.ts';
import { DEFAULT_LOCALE } from '../languages.ts';
import type { Catalogue } from './translate.ts';

type CatalogueName = 'ui' | 'decisions';

const DECISIONS_FILE = 'decisions.json';
export const messagesSchema = z.record(z.string(), z.string().min(1));

function readMessages(folder: string, name: CatalogueName): [string, string][] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter(
      (file) => file.endsWith('.json') && (file === DECISIONS_FILE) === (name === 'decisions'),
    )
    .flatMap((file) => Object.entries(readYaml(join(folder, file), messagesSchema)));
}

/**
 * `decisions` has a sentence for each reason that a controller gives, and for each note. `ui` is
 * the interface: all of a language's other message files together.
 */
export function readCatalogue(
  locale: string,
  name: CatalogueName = 'ui',
  folder = 'content/i18n',
): Catalogue {
  const locales = [...new Set([DEFAULT_LOCALE, locale])];
  return {
    locale,
    messages: Object.fromEntries(locales.flatMap((one) => readMessages(join(folder, one), name))),
  };
}
