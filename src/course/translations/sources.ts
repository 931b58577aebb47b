// Which files are translated, and where each language keeps them.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '../files/list-files.ts';
import { DEFAULT_LOCALE } from '../languages.ts';

export type SourceKind = 'page' | 'data' | 'messages';

export interface Source {
  readonly kind: SourceKind;
  /** From the content folder. */
  readonly pathIn: (locale: string) => string;
}

const FOLDERS: readonly [SourceKind, (locale: string) => string][] = [
  ['page', (locale) => locale],
  ['data', (locale) => `quizzes/${locale}`],
  ['messages', (locale) => `i18n/${locale}`],
];

const SINGLE_FILES = ['glossary', 'challenges'];

export function listSources(content: string): Source[] {
  const inFolders = FOLDERS.flatMap(([kind, folderOf]) =>
    listFiles(join(content, folderOf(DEFAULT_LOCALE)))
      // Pictures stand beside the pages.
      .filter((name) => kind !== 'page' || name.endsWith('.mdx'))
      .sort()
      .map((name): Source => ({ kind, pathIn: (locale) => `${folderOf(locale)}/${name}` })),
  );
  const singles = SINGLE_FILES.map((folder): Source => ({
    kind: 'data',
    pathIn: (locale) => `${folder}/${locale}.yaml`,
  }));
  return [...inFolders, ...singles].filter(({ pathIn }) =>
    existsSync(join(content, pathIn(DEFAULT_LOCALE))),
  );
}
