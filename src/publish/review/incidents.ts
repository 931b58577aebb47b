import { existsSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { readList, wordingsSchema } from '../../course/challenges/read-challenge.ts';
import { readIncident } from '../../course/challenges/read-incident.ts';
import type { Course } from '../../course/course.ts';
import { mistakesOf, unknownName } from '../../course/files/author-error.ts';
import { CHALLENGE_FILE } from '../../course/labs/read-lab.ts';
import { CONFIG_FILE } from '../../course/overlay/config.ts';
import { withContent } from '../with-content.ts';
import { allLabs } from './known-labs.ts';
import { lineWith } from './locate.ts';
import { OWN_CONTENT, type Review } from './review.ts';
import { soundItems } from './sound-items.ts';

const INCIDENT_FILE = { kind: 'incident', key: 'challenges', schema: wordingsSchema } as const;

function goalsFileOf(id: string): string {
  return `content/labs/${id}/${CHALLENGE_FILE}`;
}

function reportOn(review: Review, path: string, id: string, cause: string): void {
  review.report(path, cause, lineWith(review.original(path), `id: ${id}`));
}

function hasGoals(review: Review, path: string, id: string): boolean {
  if (review.isInDoubt('lab', id)) return false;
  const isTheirs = review.filesIn(`labs/${id}`).length > 0;
  const isOurs = !isTheirs && existsSync(join(OWN_CONTENT, 'labs', id, CHALLENGE_FILE));
  if (isOurs || review.files.includes(goalsFileOf(id))) return true;

  const labs = allLabs(review);
  const cause = labs.includes(id) ? `add ${goalsFileOf(id)}.` : unknownName('lab', id, labs);
  reportOn(review, path, id, `an incident's id names a lab that has goals: ${cause}`);
  return false;
}

/** Leaves the copy with text only for incidents that exist. */
export function reviewIncidentLists(review: Review): void {
  for (const path of review.filesIn('challenges')) {
    const challenges = soundItems(review, path, INCIDENT_FILE).filter(({ id }) => {
      if (hasGoals(review, path, id)) return true;
      review.doubt('incident', id);
      return false;
    });
    review.keep(path, JSON.stringify({ version: 1, challenges }));
  }
}

/** Holds the text of each incident that the team has touched to its goals. */
export function reviewIncidentTexts(review: Review, course: Course): void {
  const lists = review.filesIn('challenges');
  const listsWith = (id: string): string[] =>
    lists.filter((path) =>
      readList(parse(path).name, join(review.copy, 'content/challenges')).challenges.some(
        (wording) => wording.id === id,
      ),
    );
  const touched = course.incidents.filter(
    (id) => listsWith(id).length > 0 || review.files.includes(goalsFileOf(id)),
  );
  if (touched.length === 0) return;

  const faulty = new Set<string>();
  function check(id: string, locale: string, content: string): void {
    try {
      readIncident(id, locale, content);
    } catch (error) {
      faulty.add(id);
      if (review.isInDoubt('incident', id) || review.isInDoubt('lab', id)) return;
      const paths = listsWith(id);
      const path = paths.find((one) => parse(one).name === locale) ?? paths[0];
      for (const { cause } of mistakesOf(error)) {
        if (path) review.report(path, cause);
        else review.report(goalsFileOf(id), `${cause} Write it in content/challenges/en.yaml.`, 1);
      }
    }
  }
  withContent({ overlay: review.copy }, (content) => {
    for (const { locale } of course.languages) for (const id of touched) check(id, locale, content);
  });

  const settings = JSON.parse(readFileSync(join(review.copy, CONFIG_FILE), 'utf8')) as object;
  const incidents = course.incidents.filter((id) => !faulty.has(id));
  review.keep(CONFIG_FILE, JSON.stringify({ ...settings, incidents }));
}
