import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { listIncidents } from './challenges/read-incident.ts';
import { AuthorError } from './files/author-error.ts';
import { idSchema } from './files/ids.ts';
import { readYaml } from './files/read-yaml.ts';
import { DEFAULT_LOCALE, LANGUAGES, type Language } from './languages.ts';
import { localisedTextSchema, type LocalisedText } from './localised-text.ts';
import type { Accent } from './overlay/accent.ts';
import {
  defaultIncidents,
  offeredIncidents,
  type OfferedIncidents,
} from './overlay/choose-incidents.ts';
import {
  CONFIG_FILE,
  partSchema,
  readOverlayConfig,
  type KnownNames,
  type OverlayConfig,
} from './overlay/config.ts';
import { listOwnFiles, slugAt } from './overlay/own-files.ts';

/** Chapters that belong together, such as those of one day. It is never empty. */
export interface CoursePart {
  /** Only the first part can lack one. It then needs no heading, or is called `nav.chapters`. */
  readonly name?: LocalisedText;
  /** A sentence or two to put under the name. */
  readonly about?: LocalisedText;
  /** Slugs, in reading order. Scored and further chapters may be mixed. */
  readonly chapters: readonly string[];
}

/** What is to be published: Matchbook's own course, or that with a team's overlay on it. */
export interface Course {
  readonly title: string;
  readonly subtitle?: LocalisedText;
  /** The path of an image, from the working folder. */
  readonly logo?: string;
  /** Takes the place of `logo` on a dark background. */
  readonly darkLogo?: string;
  readonly accent?: Accent;
  /** Never empty. The first is for readers whose browser asks for none of them. */
  readonly languages: readonly Language[];
  /** Never empty. These alone give the reading order: see `allChapters`. */
  readonly parts: readonly CoursePart[];
  /** The slugs of the chapters that are scored: our core chapters, and the team's own. */
  readonly chapters: readonly string[];
  /** The slugs of the chapters that are not scored. They may stand in any part. */
  readonly further: readonly string[];
  /** The ids of the incidents, in order, whether or not their page is among the `tools`. */
  readonly incidents: readonly string[];
  readonly tools: readonly string[];
  readonly hidden: readonly string[];
  /** Matchbook's further chapters that are not in this course. A team's page may have such a slug. */
  readonly omitted: readonly string[];
  /** The percentage of right answers that passes. */
  readonly passMark: number;
}

export interface CourseChoice {
  /** The folder that holds a team's matchbook.yaml. */
  readonly overlay?: string;
  /** Locales to publish in place of the course's own list. */
  readonly languages?: readonly string[];
}

export const OWN_TITLE = 'Matchbook';
const OWN_PASS_MARK = 80;

const outlineSchema = z.strictObject({
  version: z.literal(1),
  parts: z.array(
    partSchema(idSchema)
      .partial({ name: true })
      .extend({ further: z.boolean().default(false) }),
  ),
  rest: localisedTextSchema,
  tools: z.array(idSchema),
});

type Outline = z.output<typeof outlineSchema>;

function ownCourse(root: string, outline: Outline): Course {
  const chaptersWhere = (isFurther: boolean): string[] =>
    outline.parts.flatMap(({ chapters, further }) => (further === isFurther ? chapters : []));
  return {
    title: OWN_TITLE,
    languages: LANGUAGES.filter(({ locale }) => existsSync(join(root, 'content', locale))),
    parts: outline.parts.map(({ name, about, chapters }) => ({ name, about, chapters })),
    chapters: chaptersWhere(false),
    further: chaptersWhere(true),
    incidents: listIncidents(DEFAULT_LOCALE, join(root, 'content')).map(({ id }) => id),
    tools: outline.tools,
    hidden: [],
    omitted: [],
    passMark: OWN_PASS_MARK,
  };
}

function languagesNamed(locales: readonly string[]): Language[] {
  return locales.flatMap((name) => LANGUAGES.filter(({ locale }) => locale === name));
}

/** Core chapters that the settings leave out follow the others. A further one has to be named. */
function arrange(outline: Outline, config: OverlayConfig, core: readonly string[]): CoursePart[] {
  const named = config.parts?.flatMap(({ chapters }) => chapters) ?? config.chapters ?? [];
  const rest = core.filter((slug) => !named.includes(slug));
  if (config.parts) return [...config.parts, { name: outline.rest, chapters: rest }];

  const further = outline.parts.filter((part) => part.further);
  return [
    { chapters: [...named.filter((slug) => core.includes(slug)), ...rest] },
    ...further.map(({ name, about, chapters }) => ({
      name,
      about,
      chapters: named.filter((slug) => chapters.includes(slug) && !core.includes(slug)),
    })),
  ];
}

/** What a team's settings may choose from. */
interface Offer {
  readonly core: readonly string[];
  /** The further chapters. */
  readonly offered: readonly string[];
  readonly incidents: OfferedIncidents;
  readonly known: KnownNames;
}

function offerOf(root: string, own: Course, overlay: string): Offer {
  const added = listOwnFiles(overlay)
    .flatMap((path) => slugAt(path) ?? [])
    .filter((slug) => slug !== 'index' && !own.tools.includes(slug));
  const core = [...new Set([...own.chapters, ...added.sort()])];
  // A team's chapter stays theirs, and scored, when a release adds a further one with its slug.
  const offered = own.further.filter((slug) => !added.includes(slug));
  const incidents = offeredIncidents(root, overlay);
  const ids = [...incidents.ours, ...(incidents.worded ?? [])].map(({ id }) => id);
  const known = { chapters: [...core, ...offered], tools: own.tools, incidents: [...new Set(ids)] };
  return { core, offered, incidents, known };
}

/** The names that a team's settings may use: Matchbook's and their own. */
export function knownNames(root: string, overlay: string): KnownNames {
  return offerOf(root, resolveCourse(root), overlay).known;
}

function withOverlay(root: string, outline: Outline, overlay: string): Course {
  const own = ownCourse(root, outline);
  const { core, offered, incidents, known } = offerOf(root, own, overlay);
  const config = readOverlayConfig(overlay, known);

  const hidden = config.hidden ?? [];
  const isShown = (slug: string): boolean => !hidden.includes(slug);
  const parts = arrange(outline, config, core)
    .map((part) => ({ ...part, chapters: part.chapters.filter(isShown) }))
    .filter((part) => part.chapters.length > 0);
  const chapters = allChapters({ parts }).filter((slug) => core.includes(slug));
  const further = allChapters({ parts }).filter((slug) => offered.includes(slug));
  if (chapters.length === 0) {
    const fault =
      further.length > 0
        ? 'every core chapter is hidden, and further chapters are not scored. Show at least one, or add your own.'
        : 'every chapter is hidden. Show at least one.';
    throw new AuthorError(join(overlay, CONFIG_FILE), `hidden: ${fault}`);
  }

  const files = listOwnFiles(overlay);
  const written = LANGUAGES.filter(
    (language) =>
      own.languages.includes(language) ||
      files.some((path) => path.startsWith(`${language.locale}/`)),
  );
  const omitted = own.further.filter((slug) => !further.includes(slug));
  return {
    title: config.title ?? own.title,
    subtitle: config.subtitle ?? undefined,
    logo: config.logo ?? undefined,
    darkLogo: config.darkLogo ?? undefined,
    accent: config.accent,
    languages: config.languages ? languagesNamed(config.languages) : written,
    parts,
    chapters,
    further,
    incidents: config.incidents ?? defaultIncidents(incidents, omitted),
    tools: own.tools.filter(isShown),
    hidden: [...new Set([...hidden, ...offered.filter((slug) => !further.includes(slug))])],
    omitted,
    passMark: config.passMark ?? own.passMark,
  };
}

/** Every chapter, in reading order. Each one's number is its place in this list. */
export function allChapters({ parts }: Pick<Course, 'parts'>): string[] {
  return parts.flatMap(({ chapters }) => chapters);
}

export function partOf({ parts }: Pick<Course, 'parts'>, slug: string): CoursePart | undefined {
  return parts.find(({ chapters }) => chapters.includes(slug));
}

/** @param root The folder that holds Matchbook's own content/. */
export function resolveCourse(root: string, { overlay, languages }: CourseChoice = {}): Course {
  const outline = readYaml(join(root, 'content/course.yaml'), outlineSchema);
  const course =
    overlay === undefined ? ownCourse(root, outline) : withOverlay(root, outline, overlay);
  return languages ? { ...course, languages: languagesNamed(languages) } : course;
}
