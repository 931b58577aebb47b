// The parts of the incidents page that are worked out during the build.

import { criteriaOf } from '../../src/course/challenges/challenge.ts';
import { readIncident, type ListedIncident } from '../../src/course/challenges/read-incident.ts';
import { allChapters } from '../../src/course/course.ts';
import { listFiles } from '../../src/course/files/list-files.ts';
import { readText } from '../../src/course/files/read-text.ts';
import { readCatalogue } from '../../src/course/messages/read-catalogue.ts';
import { listIn, narrow } from '../../src/course/messages/translate.ts';
import { publishedLanguages, publishedPages } from '../../src/course/published.ts';
import { digestOf } from '../../src/course/session/outcome.ts';
import { BENCH_MESSAGES, openingView } from '../lab/build.ts';
import type { Page } from '../page.ts';
import type { IncidentData, ShownForm } from './incident-data.ts';

/** The page that has every incident in full, for readers without JavaScript. */
export const TEXT_PAGE = 'incident-text';

const OWN_MESSAGES = ['challenge', 'copy', 'grading', 'evidence', 'hop'];

/** The languages in which some page shows the incidents. A team may show them anywhere, or nowhere. */
export function localesWithIncidents(): string[] {
  const showsThem = (folder: string): boolean =>
    listFiles(folder).some(
      (file) =>
        file.endsWith('.mdx') &&
        /^import\s[^;'"]*\bChallenges\b/m.test(readText(`${folder}/${file}`)),
    );
  return publishedLanguages()
    .map(({ locale }) => locale)
    .filter((locale) => showsThem(`content/${locale}`));
}

/** Names by number the chapters that an incident needs. */
export function chaptersNeeded({ needs }: ListedIncident, { t, locale }: Page): string | undefined {
  const numbers = allChapters(publishedPages()).flatMap((slug, index) =>
    needs.includes(slug) ? String(index + 1) : [],
  );
  if (numbers.length === 0) return undefined;
  return t('challenge.needs', { count: numbers.length, numbers: listIn(locale, numbers) });
}

async function writeData(id: string, locale: string): Promise<string> {
  const incident = readIncident(id, locale);
  const [first, ...others] = incident.forms;
  const shown = ({ challenge, ...form }: typeof first): ShownForm => ({
    ...form,
    challenge: criteriaOf(challenge),
  });
  const data: IncidentData = {
    incident: { ...incident, forms: [shown(first), ...others.map(shown)] },
    view: await openingView({ locale }, first.lab),
    catalogue: narrow(readCatalogue(locale), ...BENCH_MESSAGES, ...OWN_MESSAGES),
  };
  return JSON.stringify(data);
}

const written = new Map<string, Promise<string>>();

/** What the page fetches when an incident is opened. The dev server reads it afresh each time. */
export function dataOf(id: string, locale: string): Promise<string> {
  const earlier = import.meta.env.PROD ? written.get(`${locale}/${id}`) : undefined;
  const data = earlier ?? writeData(id, locale);
  written.set(`${locale}/${id}`, data);
  return data;
}

/** With a digest in the name, no cache can pair one release's scripts with another's data. */
export async function dataNameOf(id: string, locale: string): Promise<string> {
  return import.meta.env.PROD ? `${id}.${digestOf(await dataOf(id, locale))}` : id;
}
