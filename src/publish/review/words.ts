// An overlay's terms and messages, which are merged with ours one by one.

import { join } from 'node:path';
import { z } from 'zod';
import { unknownName } from '../../course/files/author-error.ts';
import { inspectYaml, lineOfField } from '../../course/files/read-yaml.ts';
import { glossarySchema, readGlossary } from '../../course/glossary/read-glossary.ts';
import { DEFAULT_LOCALE } from '../../course/languages.ts';
import { messagesSchema, readCatalogue } from '../../course/messages/read-catalogue.ts';
import { OWN_CONTENT, type Review } from './review.ts';
import { soundItems } from './sound-items.ts';

const GLOSSARY_FILE = { kind: 'term', key: 'terms', schema: glossarySchema } as const;

/** @returns The id of every term that a page may use. */
export function reviewTerms(review: Review): string[] {
  const theirs = review.filesIn('glossary').flatMap((path) => {
    const terms = soundItems(review, path, GLOSSARY_FILE);
    review.keep(path, JSON.stringify({ version: 1, terms }));
    return terms;
  });
  const ours = readGlossary(DEFAULT_LOCALE, join(OWN_CONTENT, 'glossary'));
  return [...ours, ...theirs].map(({ id }) => id);
}

function placeholdersIn(message: string): string[] {
  return message.match(/\{\w+\}/g) ?? [];
}

function faultOf(key: string, text: string, ours: ReadonlyMap<string, string>): string | undefined {
  if (key.startsWith('starlight.')) return undefined;
  const original = ours.get(key);
  if (original === undefined) return unknownName('message', key, ours.keys());

  // Each plural form is given the same values.
  const plural = ours.get(key.replace(/_one$/, '_other')) ?? '';
  const given = new Set(placeholdersIn(original + plural));
  const unknown = placeholdersIn(text).find((name) => !given.has(name) && name !== '{count}');
  return unknown && `${key}: nothing would fill in ${unknown}. Matchbook's text is: ${original}`;
}

export function reviewMessages(review: Review): void {
  const ours = new Map(
    (['ui', 'decisions'] as const).flatMap((name) =>
      Object.entries(readCatalogue(DEFAULT_LOCALE, name, join(OWN_CONTENT, 'i18n')).messages),
    ),
  );
  for (const path of review.filesIn('i18n')) {
    const file = review.original(path);
    const { mistakes, data } = inspectYaml(file, review.read(path) ?? '{}', messagesSchema);
    review.mistakes.push(...mistakes);

    const written = z.record(z.string(), z.unknown()).safeParse(data).data ?? {};
    const sound = Object.entries(written).filter(([key, text]) => {
      if (typeof text !== 'string' || text === '') return false;
      const fault = faultOf(key, text, ours);
      if (fault) review.report(path, fault, lineOfField(file, [key]));
      return !fault;
    });
    review.keep(path, JSON.stringify(Object.fromEntries(sound)));
  }
}
