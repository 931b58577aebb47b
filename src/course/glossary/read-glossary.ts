import { join } from 'node:path';
import { z } from 'zod';
import { AuthorError, unknownName } from '../files/author-error.ts';
import { idSchema, listWithIds } from '../files/ids.ts';
import { localisedPath } from '../files/localised-path.ts';
import { readYaml } from '../files/read-yaml.ts';

const termSchema = z.strictObject({
  id: idSchema,
  name: z.string().trim().min(1),
  /** What to sort by, for a name whose characters do not tell how it is read. */
  reading: z.string().trim().min(1).optional(),
  definition: z.string().trim().min(1),
  /** The chapter that teaches the term, as `slug` or `slug#section`. */
  taughtIn: z
    .string()
    .regex(/^[a-z0-9-]+(#[a-z0-9-]+)?$/, 'write "slug" or "slug#section"')
    .optional(),
});

export const glossarySchema = z.strictObject({
  version: z.literal(1),
  terms: listWithIds(termSchema),
});

export type Term = z.output<typeof termSchema>;

export function readGlossary(locale: string, folder = 'content/glossary'): Term[] {
  const path = localisedPath(locale, (language) => join(folder, `${language}.yaml`));
  return readYaml(path, glossarySchema).terms;
}

export function findTerm(glossary: readonly Term[], id: string, usedIn: string): Term {
  const term = glossary.find((candidate) => candidate.id === id);
  if (term) return term;
  const known = glossary.map((candidate) => candidate.id);
  throw new AuthorError(usedIn, unknownName('term', id, known));
}
