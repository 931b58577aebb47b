// Grades what the reader's actions led to, and what they harmed on the way. Never their text.

import type { Lab } from '../labs/lab.ts';
import type { Action } from '../session/action.ts';
import type { Check, Criteria } from './challenge.ts';
import { fewestReady, hasRightEndpoints } from './checks/endpoints.ts';
import { hasInstances } from './checks/instances.ts';
import { areSpared } from './checks/pods.ts';
import { releasesWell } from './checks/release.ts';
import { resolves } from './checks/resolves.ts';
import { replayer, type Replay, type Trial } from './trial.ts';

export interface Grade {
  /** The ids of the goals that do not hold. With none, the challenge is solved. */
  readonly unmet: readonly string[];
  /** The id of a sign that shows which wrong fix this is. */
  readonly sign?: string;
}

async function holds(check: Check, trial: Trial, replay: Replay): Promise<boolean> {
  switch (check.check) {
    case 'endpoints':
      return hasRightEndpoints(check, trial);
    case 'never-below':
      return fewestReady(check.service, trial) >= check.ready;
    case 'spared':
      return areSpared(check, trial);
    case 'prints':
      return new RegExp(check.matches).test(
        (await trial.session.shell.run(check.run)).stdout.trim(),
      );
    case 'resolves':
      return resolves(check, trial);
    case 'release':
      return releasesWell(check, trial, replay);
    case 'instances':
      return hasInstances(check, trial);
  }
}

export async function grade(
  lab: Lab,
  { goals, signs }: Criteria,
  actions: readonly Action[],
): Promise<Grade> {
  const replay = replayer(lab);
  const passes = async (check: Check): Promise<boolean> =>
    holds(check, await replay(actions, { afterwards: check.after }), replay);

  const unmet: string[] = [];
  for (const goal of goals) if (!(await passes(goal))) unmet.push(goal.id);
  if (unmet.length === 0) return { unmet };
  for (const sign of signs) if (await passes(sign)) return { unmet, sign: sign.id };
  return { unmet };
}
