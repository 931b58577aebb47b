// A team may bring its own text for one of our incidents, or its own goals for our text. Our goals
// change between releases, and neither may break when they do.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { challengeSchema } from '../../course/challenges/challenge.ts';
import { readList, type Wording } from '../../course/challenges/read-challenge.ts';
import { PROJECT_ROOT } from '../../course/files/project-root.ts';
import { readYaml } from '../../course/files/read-yaml.ts';
import { CHALLENGE_FILE } from '../../course/labs/read-lab.ts';
import { LANGUAGES } from '../../course/languages.ts';
import { readTeamLists } from '../../course/overlay/choose-incidents.ts';
import type { Layout } from './layout.ts';

/** Goals that a release had. Text for any other unknown id is a mistake, which the build reports. */
const RETIRED_GOALS = new Map([
  ['incident-letter-case', ['port']],
  ['incident-version-selector', ['no-version']],
  ['incident-webhook', ['manager']],
]);

function only<Text>(
  texts: Record<string, Text>,
  isWanted: (id: string) => boolean,
): Record<string, Text> {
  return Object.fromEntries(Object.entries(texts).filter(([id]) => isWanted(id)));
}

function completed(theirs: Wording, ours: Wording): Wording {
  const retired = RETIRED_GOALS.get(theirs.id) ?? [];
  return {
    ...theirs,
    goals: { ...ours.goals, ...only(theirs.goals, (id) => !retired.includes(id)) },
    signs: { ...ours.signs, ...theirs.signs },
    placements: { ...ours.placements, ...theirs.placements },
  };
}

function trimmed(ours: Wording, theirFile: string): Wording {
  const { goals, signs, variants } = readYaml(theirFile, challengeSchema);
  const isIn =
    (items: readonly { id: string }[]) =>
    (id: string): boolean =>
      items.some((item) => item.id === id);
  return {
    ...ours,
    goals: only(ours.goals, isIn(goals)),
    signs: only(ours.signs, isIn(signs)),
    placements: only(ours.placements ?? {}, isIn(variants?.placements ?? [])),
  };
}

/** A team's page that replaces one of our chapters need not have its sections. */
function relinked(ours: Wording, overlayContent: string): Wording {
  const [slug = ''] = ours.taughtIn.split('#');
  const isReplaced = LANGUAGES.some(({ locale }) =>
    existsSync(join(overlayContent, locale, `${slug}.mdx`)),
  );
  return isReplaced ? { ...ours, taughtIn: slug } : ours;
}

/**
 * Writes each language's list of the course's incidents. Text in the reader's language wins, the
 * team's before ours; but ours gives way to the team's in any language once the goals are theirs.
 */
export function mergeChallenges(layout: Layout, overlay: string, ids: readonly string[]): void {
  const teamLists = readTeamLists(overlay);
  const inAnyLanguage = [...teamLists.values()].flatMap(({ challenges }) => challenges);

  for (const { locale } of LANGUAGES) {
    const ourList = readList(locale, join(PROJECT_ROOT, 'content/challenges'));
    const challenges = ids.map((id) => {
      const hasId = (wording: Wording): boolean => wording.id === id;
      const original = ourList.challenges.find(hasId);
      const ours = original && relinked(original, join(overlay, 'content'));
      const theirs = teamLists.get(locale)?.challenges.find(hasId);
      const theirGoals = join(overlay, 'content/labs', id, CHALLENGE_FILE);
      if (ours && !existsSync(theirGoals)) return theirs ? completed(theirs, ours) : ours;
      return theirs ?? inAnyLanguage.find(hasId) ?? (ours && trimmed(ours, theirGoals));
    });
    const text = JSON.stringify({ version: 1, challenges });
    layout.set(`content/challenges/${locale}.yaml`, { text });
  }
}
