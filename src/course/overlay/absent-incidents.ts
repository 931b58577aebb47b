import { join } from 'node:path';
import { knownNames, type Course } from '../course.ts';
import { CHALLENGE_FILE } from '../labs/read-lab.ts';
import { defaultIncidents, isWholeList, offeredIncidents } from './choose-incidents.ts';
import { CONFIG_FILE, readOverlayConfig } from './config.ts';
import { listOwnFiles } from './own-files.ts';

/** Warns of incidents that a course lacks though its settings do not say so. */
export function describeAbsentIncidents(root: string, overlay: string, course: Course): string[] {
  const known = knownNames(root, overlay);
  const unworded = listOwnFiles(overlay)
    .filter((path) => path.startsWith('labs/') && path.endsWith(`/${CHALLENGE_FILE}`))
    .filter((path) => !known.incidents.includes(path.split('/')[1] ?? ''))
    .map(
      (path) =>
        `${join(overlay, 'content', path)}: this incident is not shown until content/challenges/en.yaml has its text.`,
    );

  const offered = offeredIncidents(root, overlay);
  const usual = defaultIncidents({ ours: offered.ours, worded: undefined }, course.omitted);
  const lost = usual.filter((id) => !course.incidents.includes(id));
  const isChosen = readOverlayConfig(overlay, known).incidents;
  if (isChosen || !isWholeList(offered) || lost.length === 0) return unworded;
  return [
    ...unworded,
    `${join(overlay, 'content/challenges')}: this is taken as the whole list of incidents, which leaves out ${lost.length} of Matchbook's. To choose, add "incidents" to ${CONFIG_FILE}. Left out: ${lost.join(', ')}`,
  ];
}
