import { join } from 'node:path';
import { z } from 'zod';
import { AuthorError } from '../files/author-error.ts';
import { idSchema, listWithIds } from '../files/ids.ts';
import { localisedPath } from '../files/localised-path.ts';
import { readYaml } from '../files/read-yaml.ts';
import { CHALLENGE_FILE, LABS_FOLDER } from '../labs/read-lab.ts';
import { challengeSchema, type Challenge } from './challenge.ts';

const text = z.string().trim().min(1);

/** What depends on where the fault is. */
const storySchema = z.strictObject({
  symptom: text,
  goals: z.record(idSchema, z.strictObject({ text, unmet: text })),
  signs: z.record(idSchema, text).default({}),
  hints: z.array(text).min(1),
  debrief: text,
});

const wordingSchema = z.strictObject({
  /** The id of its lab. */
  id: idSchema,
  title: text,
  ...storySchema.shape,
  placements: z.record(idSchema, storySchema.partial()).optional(),
  /** As `slug#section`. */
  taughtIn: text,
});

export const wordingsSchema = z.strictObject({
  version: z.literal(1),
  order: z.enum(['as-listed', 'by-difficulty']).default('as-listed'),
  challenges: listWithIds(wordingSchema),
});

export type Wording = z.output<typeof wordingSchema>;

export function wordingsPath(locale: string, folder = 'content/challenges'): string {
  return localisedPath(locale, (language) => join(folder, `${language}.yaml`));
}

export function readList(locale: string, folder?: string): z.output<typeof wordingsSchema> {
  return readYaml(wordingsPath(locale, folder), wordingsSchema);
}

export function readWordings(locale: string): Wording[] {
  return readList(locale).challenges;
}

export function checkWording(wording: Wording, challenge: Challenge, locale: string): void {
  for (const part of ['goals', 'signs'] as const) {
    const ids = challenge[part].map(({ id }) => id);
    if (Object.keys(wording[part]).sort().join() !== ids.toSorted().join()) {
      const stray = Object.keys(wording[part]).find((id) => !ids.includes(id));
      const extra = stray === undefined ? '' : ` It has no "${stray}".`;
      const cause = `challenge "${wording.id}" needs text for exactly these ${part}: ${ids.join(', ')}.${extra}`;
      throw new AuthorError(wordingsPath(locale), cause);
    }
  }
}

export function readChallenge(wording: Wording, locale: string): Challenge {
  const challenge = readYaml(join(LABS_FOLDER, wording.id, CHALLENGE_FILE), challengeSchema);
  checkWording(wording, challenge, locale);
  return challenge;
}
