import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import { z } from 'zod';
import { choices, likelyMeant } from '../files/author-error.ts';
import { EVEN_WITH_BAD_ITEMS } from '../files/ids.ts';
import { readYaml } from '../files/read-yaml.ts';
import { LANGUAGES } from '../languages.ts';
import { localisedTextSchema, type LocalisedText } from '../localised-text.ts';
import { accentSchema, type Accent } from './accent.ts';

export const CONFIG_FILE = 'matchbook.yaml';

const LOGO_TYPES = ['.svg', '.png', '.jpg', '.jpeg', '.webp'];
const LOCALES = LANGUAGES.map(({ locale }) => locale);
const PASS_MARK_HINT = 'write a percentage as a whole number from 0 to 100, such as 80.';

const VERSION_HINT = 'write "version: 1". A later version needs a newer Matchbook.';

/** All that can be said of a later version's file, whose other fields would be unknown. */
const readableSchema = z.object(
  {
    version: z
      .unknown()
      .refine((version) => !(Number(version) > 1), VERSION_HINT)
      .optional(),
  },
  'start with "version: 1".',
);

function listOf(item: z.ZodType<string>, example: string): z.ZodArray<z.ZodType<string>> {
  return z.array(item, `write a list, such as ${example}.`).superRefine((names, context) => {
    names.forEach((name, index) => {
      const message = `"${name}" is listed twice. Remove one.`;
      if (names.indexOf(name) < index) context.addIssue({ code: 'custom', path: [index], message });
    });
  }, EVEN_WITH_BAD_ITEMS);
}

function oneOf(names: readonly string[], noun: string, advice = ''): z.ZodType<string> {
  return z.enum(names, {
    error: ({ input }) => {
      const meant = likelyMeant(String(input), names);
      const fix = meant ? `Did you mean "${meant}"?` : advice + choices(names);
      return `unknown ${noun} ${JSON.stringify(input)}. ${fix}`;
    },
  });
}

function logoSchema(overlay: string): z.ZodType<string> {
  return z
    .string('write the path of an image, such as logo.svg.')
    .refine((path) => LOGO_TYPES.includes(extname(path).toLowerCase()), {
      error: `this must be an image file. ${choices(LOGO_TYPES)}`,
    })
    .transform((path) => join(overlay, path))
    .refine(existsSync, {
      error: ({ input }) =>
        `there is no ${String(input)}. Give its path relative to ${CONFIG_FILE}.`,
    });
}

interface NamedPart {
  readonly name: LocalisedText;
  readonly about?: LocalisedText;
  readonly chapters: readonly string[];
}

type PartSchema = z.ZodObject<{
  name: typeof localisedTextSchema;
  about: z.ZodOptional<typeof localisedTextSchema>;
  chapters: z.ZodArray<z.ZodType<string>>;
}>;

export function partSchema(chapter: z.ZodType<string>): PartSchema {
  return z.strictObject({
    name: localisedTextSchema,
    about: localisedTextSchema.optional(),
    chapters: listOf(chapter, '[selectors, membership]').min(1, 'list at least one chapter.'),
  });
}

const listedSchema = z.object({ chapters: z.array(z.string()) });

function partsSchema(chapter: z.ZodType<string>): z.ZodType<NamedPart[]> {
  return z
    .array(partSchema(chapter), 'write a list of parts, each with a name and its chapters.')
    .min(1, 'list at least one part.')
    .superRefine((parts: readonly unknown[], context) => {
      const lists = parts.map((part) => listedSchema.safeParse(part).data?.chapters ?? []);
      lists.forEach((chapters, part) => {
        const earlier = lists.slice(0, part).flat();
        chapters.forEach((slug, index) => {
          if (!earlier.includes(slug)) return;
          const message = `"${slug}" is already in an earlier part. Remove one.`;
          context.addIssue({ code: 'custom', path: [part, 'chapters', index], message });
        });
      });
    }, EVEN_WITH_BAD_ITEMS);
}

/** A field that is written with no value is null. */
export interface OverlayConfig {
  readonly title?: string;
  readonly subtitle?: LocalisedText | null;
  readonly logo?: string | null;
  readonly darkLogo?: string | null;
  readonly accent?: Accent;
  readonly languages?: readonly string[];
  readonly chapters?: readonly string[] | null;
  readonly parts?: readonly NamedPart[] | null;
  readonly incidents?: readonly string[] | null;
  readonly hidden?: readonly string[] | null;
  readonly passMark?: number;
}

export interface KnownNames {
  readonly chapters: readonly string[];
  readonly tools: readonly string[];
  readonly incidents: readonly string[];
}

export function readOverlayConfig(overlay: string, known: KnownNames): OverlayConfig {
  const path = join(overlay, CONFIG_FILE);
  readYaml(path, readableSchema);

  const chapter = oneOf(
    known.chapters,
    'chapter',
    'To add a chapter, create content/en/SLUG.mdx. ',
  );
  const page = oneOf([...known.chapters, ...known.tools], 'page');
  const incident = oneOf(
    known.incidents,
    'incident',
    'To add one, put its text in content/challenges/en.yaml. ',
  );
  const schema = z.strictObject({
    version: z.literal(1, 'write "version: 1", without quotes around the number.'),
    title: z.string('write text, in quotes.').trim().min(1, 'write a title.').optional(),
    subtitle: localisedTextSchema.nullish(),
    logo: logoSchema(overlay).nullish(),
    darkLogo: logoSchema(overlay).nullish(),
    accent: accentSchema.optional(),
    languages: listOf(oneOf(LOCALES, 'language'), '[en, ja]')
      .min(1, `list at least one language. ${choices(LOCALES)}`)
      .optional(),
    chapters: listOf(chapter, '[selectors, membership]').nullish(),
    parts: partsSchema(chapter).nullish(),
    incidents: listOf(incident, '[incident-letter-case]').nullish(),
    hidden: listOf(page, '[terraform]').nullish(),
    passMark: z.int(PASS_MARK_HINT).min(0, PASS_MARK_HINT).max(100, PASS_MARK_HINT).optional(),
  });
  return readYaml(
    path,
    schema
      .refine(({ parts, chapters }) => !parts || !chapters?.length, {
        when: () => true,
        path: ['chapters'],
        error: '"parts" already gives the order. Move these chapters into a part.',
      })
      .refine(({ logo, darkLogo }) => logo || !darkLogo, {
        when: () => true,
        path: ['darkLogo'],
        error: 'add a "logo" too, for the light theme and the book.',
      }),
  );
}
