// Things that go wrong on purpose, to see that the safeguards still work.

import { evictionApi } from '../../../cluster/budgets/eviction.ts';
import type { CheckOf } from '../challenge.ts';
import type { Evidence } from '../evidence.ts';
import type { Trial } from '../trial.ts';
import { runIn } from './pods.ts';
import { answerersIn, findFailedRequests, lastRequestsOf, type Period } from './requests.ts';

const NONE_ANSWERS: Evidence = { reason: 'too-few-ready', facts: { found: 0, wanted: 1 } };

/** Stops at the first command that fails, and returns it. */
export async function runAll(lines: readonly string[], trial: Trial): Promise<Evidence[]> {
  for (const command of lines) {
    const failure = await trial.run(command);
    if (failure.length > 0) return failure;
  }
  return [];
}

/** Asks to evict every Pod that answers, all at once. */
export function evictAll({ client, keeps }: CheckOf<'protected'>, trial: Trial): Evidence[] {
  const pods = answerersIn(lastRequestsOf(client, trial));
  if (pods.length === 0) return [NONE_ANSWERS];
  const evict = trial.cluster.start(evictionApi);
  const refusals = pods.flatMap((pod) => evict(pod) ?? []);
  const [found, error] = [refusals.length, refusals[0]?.message ?? ''];
  if (found === pods.length) return [{ reason: 'evictions-refused', facts: { error } }];
  return found < keeps ? [{ reason: 'evictions-granted', facts: { found, wanted: keeps } }] : [];
}

export async function breakOne(check: CheckOf<'heals'>, trial: Trial): Promise<Evidence[]> {
  const pods = answerersIn(lastRequestsOf(check.client, trial));
  const [victim] = pods;
  if (!victim) return [NONE_ANSWERS];
  const facts = { command: check.break, pod: victim.metadata.name };
  const demands = { succeed: 100, ready: pods.length, nodes: 0 };
  const faultsIn = (period: Period): Evidence[] =>
    findFailedRequests([check.client], demands, trial, period);

  const brokenAt = trial.now.second;
  trial.begin('test', check.break);
  if (!(await runIn(victim, check.break, trial))) return [{ reason: 'break-failed', facts }];
  await trial.pass(check.within);
  const since = trial.now.second;
  await trial.watch('aftermath');
  // The command runs in the reader's container, where they can replace the programs that it uses.
  if (faultsIn(({ second }) => second >= brokenAt).length === 0) {
    return [{ reason: 'break-harmless', facts }];
  }
  return faultsIn(({ second }) => second >= since);
}
