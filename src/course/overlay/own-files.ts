import { join } from 'node:path';
import { AuthorError, choices } from '../files/author-error.ts';
import { idSchema } from '../files/ids.ts';
import { listFiles } from '../files/list-files.ts';
import { LANGUAGES } from '../languages.ts';

const LOCALES = LANGUAGES.map(({ locale }) => locale);
const LOCALE = `(?:${LOCALES.join('|')})`;
const PAGE = new RegExp(`^${LOCALE}/([^/]+)\\.mdx$`);

/** What each folder under content/ may hold. */
const SHAPES = new Map([
  ['labs', { pattern: 'labs/[^/]+/[^/]+', shape: 'labs/ID/FILE' }],
  ['quizzes', { pattern: `quizzes/${LOCALE}/[^/]+\\.ya?ml`, shape: 'quizzes/en/NAME.yaml' }],
  ['glossary', { pattern: `glossary/${LOCALE}\\.yaml`, shape: 'glossary/en.yaml' }],
  ['challenges', { pattern: `challenges/${LOCALE}\\.yaml`, shape: 'challenges/en.yaml' }],
  ['i18n', { pattern: `i18n/${LOCALE}/[^/]+\\.json`, shape: 'i18n/en/NAME.json' }],
  [
    'translated-from',
    { pattern: `translated-from/${LOCALE}\\.json`, shape: 'translated-from/ja.json' },
  ],
]);

/** The slug of the page at a path under content/, if it is one. */
export function slugAt(path: string): string | undefined {
  return PAGE.exec(path)?.[1];
}

/** Why a file at this path under content/ would not be read, if it would not. */
export function faultOf(path: string): string | undefined {
  const [folder = ''] = path.split('/');
  if (LOCALES.includes(folder)) {
    if (!/\.(mdx?|markdown)$/i.test(path) || idSchema.safeParse(slugAt(path)).success) return;
    return `a page must be named content/${folder}/SLUG.mdx, where SLUG is lower-case words joined by hyphens.`;
  }

  const expected = SHAPES.get(folder);
  if (!expected)
    return `move this file into one of the folders in content/. ${choices([...LOCALES, ...SHAPES.keys()])}`;
  if (new RegExp(`^${expected.pattern}$`).test(path)) return undefined;
  return `this file would be ignored. Its path must have the form content/${expected.shape}.`;
}

/** An overlay's files, by their paths from its content/. One that would be ignored is a mistake. */
export function listOwnFiles(overlay: string): string[] {
  const folder = join(overlay, 'content');
  const paths = listFiles(folder);
  for (const path of paths) {
    const fault = faultOf(path);
    if (fault) throw new AuthorError(join(folder, path), fault);
  }
  return paths;
}
