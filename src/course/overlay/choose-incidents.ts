// Which incidents a course has, of Matchbook's and the team's, and in what order.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readList } from '../challenges/read-challenge.ts';
import { listIncidents, type ListedIncident } from '../challenges/read-incident.ts';
import { CHALLENGE_FILE } from '../labs/read-lab.ts';
import { DEFAULT_LOCALE, LANGUAGES } from '../languages.ts';

type IncidentList = ReturnType<typeof readList>;

export interface OfferedIncidents {
  readonly ours: readonly ListedIncident[];
  /** Those that the team's content/challenges/ has text for. Some may be ours as well. */
  readonly worded: readonly ListedIncident[] | undefined;
}

/** The team's files of incidents' text, by locale. */
export function readTeamLists(overlay: string): Map<string, IncidentList> {
  const folder = join(overlay, 'content/challenges');
  const written = LANGUAGES.filter(({ locale }) => existsSync(join(folder, `${locale}.yaml`)));
  return new Map(written.map(({ locale }) => [locale, readList(locale, folder)]));
}

export function offeredIncidents(root: string, overlay: string): OfferedIncidents {
  const [own, theirs] = [join(root, 'content'), join(overlay, 'content')];
  const labs = [join(theirs, 'labs'), join(own, 'labs')];
  const locales = [...readTeamLists(overlay).keys()];
  const inAnyLanguage = locales.flatMap((locale) => listIncidents(locale, theirs, labs));
  const worded = [...Map.groupBy(inAnyLanguage, ({ id }) => id).values()].flatMap((versions) =>
    versions.slice(0, 1),
  );
  // A team's lab that has the id of one of ours, and no goals, is not an incident.
  const isPlainLab = (id: string): boolean =>
    existsSync(join(theirs, 'labs', id)) && !existsSync(join(theirs, 'labs', id, CHALLENGE_FILE));
  return {
    ours: listIncidents(DEFAULT_LOCALE, own, labs).filter(({ id }) => !isPlainLab(id)),
    worded: locales.length > 0 ? worded : undefined,
  };
}

/** A file of text that names one of ours, or nothing at all, is the team's whole list. */
export function isWholeList({ ours, worded }: OfferedIncidents): boolean {
  if (!worded) return false;
  return worded.length === 0 || worded.some(({ id }) => ours.some((one) => one.id === id));
}

/**
 * The incidents of a course whose settings list none.
 * @param omitted Further chapters that it lacks. Our incidents that need one are left out.
 */
export function defaultIncidents(offered: OfferedIncidents, omitted: readonly string[]): string[] {
  const kept = isWholeList(offered)
    ? []
    : offered.ours.filter(({ needs }) => !needs.some((slug) => omitted.includes(slug)));
  return [...kept, ...(offered.worded ?? [])].map(({ id }) => id);
}
