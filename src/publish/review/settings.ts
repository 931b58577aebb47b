import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { z } from 'zod';
import { knownNames, resolveCourse, type Course } from '../../course/course.ts';
import { mistakesOf, type Mistake } from '../../course/files/author-error.ts';
import { PROJECT_ROOT } from '../../course/files/project-root.ts';
import { inspectYaml } from '../../course/files/read-yaml.ts';
import { DEFAULT_LOCALE } from '../../course/languages.ts';
import { CONFIG_FILE, readOverlayConfig } from '../../course/overlay/config.ts';
import type { Review } from './review.ts';

const settingsSchema = z.record(z.string(), z.unknown());
type Settings = z.output<typeof settingsSchema>;

/** Takes out each list item that is wrong, and each other setting that has anything wrong in it. */
function without(settings: Settings, mistakes: readonly Mistake[]): Settings {
  const entries = Object.entries(settings).flatMap(([name, value]): [string, unknown][] => {
    const fields = mistakes.flatMap(({ field }) => (field?.[0] === name ? [field] : []));
    if (fields.length === 0) return [[name, value]];
    if (!Array.isArray(value) || fields.some((field) => field.length === 1)) return [];
    const items = value.filter((_, index) => !fields.some((field) => field[1] === index));
    return items.length > 0 ? [[name, items]] : [];
  });
  return Object.fromEntries(entries);
}

function mistakesInSettings(review: Review): readonly Mistake[] {
  try {
    readOverlayConfig(review.overlay, knownNames(PROJECT_ROOT, review.copy));
    return [];
  } catch (error) {
    return mistakesOf(error);
  }
}

function withLogosCopied(review: Review, settings: Settings): Settings {
  const copies = ['logo', 'darkLogo'].map((name): [string, string | undefined] => {
    const path = settings[name];
    if (typeof path !== 'string' || !settings.logo) return [name, undefined];
    review.keep(name + extname(path), readFileSync(review.original(path)));
    return [name, name + extname(path)];
  });
  return { ...settings, ...Object.fromEntries(copies) };
}

function keepSettings(review: Review, settings: Settings): Course {
  review.keep(CONFIG_FILE, JSON.stringify({ ...settings, version: 1 }));
  return resolveCourse(PROJECT_ROOT, { overlay: review.copy });
}

function withDefaults(review: Review): Course {
  review.hasSettings = false;
  return keepSettings(review, { languages: [DEFAULT_LOCALE] });
}

/** @returns The course that the rest of the settings describe. */
export function reviewSettings(review: Review): Course {
  const text = review.read(CONFIG_FILE);
  if (text === undefined) return withDefaults(review);

  const mistakes = mistakesInSettings(review);
  const { value: written } = inspectYaml(review.original(CONFIG_FILE), text, settingsSchema);
  const isAboutDoubtfulIncident = ({ field, cause }: Mistake): boolean =>
    field?.[0] === 'incidents' &&
    review.isInDoubt('incident', /unknown incident "(.*?)"/.exec(cause)?.[1] ?? '');
  review.mistakes.push(...mistakes.filter((mistake) => !isAboutDoubtfulIncident(mistake)));
  if (!written || Number(written.version) > 1) return withDefaults(review);

  try {
    return keepSettings(review, withLogosCopied(review, without(written, mistakes)));
  } catch (error) {
    // Each setting is sound, but together they leave no chapter.
    const line = text.split('\n').findIndex((one) => one.startsWith('hidden')) + 1;
    for (const { cause } of mistakesOf(error)) review.report(CONFIG_FILE, cause, line || undefined);
    return withDefaults(review);
  }
}
