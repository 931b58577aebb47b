// Runs the reader's release script in fresh worlds, and watches when it goes on.

import type { Pod } from '../../../cluster/objects.ts';
import { isTerminating } from '../../../cluster/readers.ts';
import { SECOND } from '../../../cluster/time.ts';
import type { CheckOf } from '../challenge.ts';
import { running, type Replay, type TimedChange, type Trial } from '../trial.ts';
import { fewestReady } from './endpoints.ts';
import { deploymentOf, podsMatching } from './pods.ts';

type ReleaseCheck = CheckOf<'release'>;

/** How long after the last old Pod the script may take to go on. */
const PATIENCE = 30 * SECOND;
/** So that every old Pod has gone by the end, whenever the script finished. */
const AFTERMATH = 'sleep 2h';

function removalOf({ metadata }: Pod, { changes }: Trial): TimedChange | undefined {
  return changes.find(({ before, after }) => !after && before?.metadata.uid === metadata.uid);
}

function hadItsGrace(pod: Pod, trial: Trial): boolean {
  const marked = trial.changes.find(
    ({ after }) => after?.metadata.uid === pod.metadata.uid && isTerminating(after),
  );
  const removal = removalOf(pod, trial);
  if (!removal) return true;
  const grace = pod.spec.terminationGracePeriodSeconds * SECOND;
  return removal.at - (marked ?? removal).at >= grace - SECOND;
}

function goesWell(
  { aspect, deployment, service, image, job }: ReleaseCheck,
  trial: Trial,
): boolean {
  const { objectsAtStart, changes } = trial;
  const oldPods = podsMatching(objectsAtStart, '').filter(
    (pod) => deploymentOf(pod, objectsAtStart) === deployment,
  );
  if (aspect === 'gentle') {
    return fewestReady(service, trial) > 0 && oldPods.every((pod) => hadItsGrace(pod, trial));
  }

  const start = changes.find(({ after }) => after?.kind === 'Job' && after.metadata.name === job);
  const removals = oldPods.map((pod) => removalOf(pod, trial));
  const released = trial.cluster.get('Deployment', 'default', deployment)?.spec.template.spec;
  if (!start || released?.containers[0]?.image !== image) return false;
  if (aspect === 'waits') return removals.every((one) => one && one.revision < start.revision);
  return start.at <= Math.max(...removals.map((one) => one?.at ?? Infinity)) + PATIENCE;
}

export async function releasesWell(
  check: ReleaseCheck,
  { session }: Trial,
  replay: Replay,
): Promise<boolean> {
  const file = check.script;
  const write = { type: 'write', file, text: session.shell.files.get(file) ?? '' } as const;
  const actions = [write, ...running([`sh ${file}`, AFTERMATH])];
  for (const preparation of check.rehearsals) {
    if (!goesWell(check, await replay(actions, { preparation }))) return false;
  }
  return true;
}
