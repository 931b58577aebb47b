import { z } from 'zod';
import { DEFAULT_LOCALE, LANGUAGES } from './languages.ts';

/** A name or a sentence, by locale. It has at least one language. */
export type LocalisedText = Readonly<Partial<Record<string, string>>>;

const HINT = 'write text, or text for each language, such as { en: Day 1, ja: 1 日目 }.';
const text = z.string(HINT).trim().min(1, HINT);

/** Plain text stands for every language. */
export const localisedTextSchema = z.preprocess(
  (value) => (typeof value === 'string' ? { [DEFAULT_LOCALE]: value } : value),
  z
    .strictObject(Object.fromEntries(LANGUAGES.map(({ locale }) => [locale, text.optional()])), {
      error: ({ code }) => (code === 'invalid_type' ? HINT : undefined),
    })
    .refine((texts) => Object.keys(texts).length > 0, {
      error: HINT,
      when: ({ issues }) => issues.length === 0,
    }),
);

/** Falls back as a page does: to English, and then to the language that it was written in. */
export function textIn(texts: LocalisedText, locale: string): string;
export function textIn(texts: LocalisedText | undefined, locale: string): string | undefined;
export function textIn(texts: LocalisedText | undefined, locale: string): string | undefined {
  return texts && (texts[locale] ?? texts[DEFAULT_LOCALE] ?? Object.values(texts)[0]);
}
