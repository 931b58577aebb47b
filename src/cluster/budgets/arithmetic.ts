// The numbers of a PodDisruptionBudget.

import { resolve } from '../controllers/deployment/arithmetic.ts';
import type { PodDisruptionBudget } from '../objects.ts';

export type Amounts = Pick<PodDisruptionBudget['spec'], 'minAvailable' | 'maxUnavailable'>;

export interface Tally {
  readonly expectedPods: number;
  readonly currentHealthy: number;
  readonly desiredHealthy: number;
  readonly disruptionsAllowed: number;
}

/** Only a `minAvailable` that is a number can do without the size of the workload. */
export function asksOwners({ spec }: { spec: Amounts }): boolean {
  return spec.maxUnavailable !== undefined || typeof spec.minAvailable === 'string';
}

/** @param size The owners' replicas if the budget asks for them, or else the Pods that it selects. */
export function tallyOf(amounts: Amounts, size: number, currentHealthy: number): Tally {
  const { minAvailable, maxUnavailable } = amounts;
  const expectedPods = (minAvailable ?? maxUnavailable) === undefined ? 0 : size;
  // Both kinds of percentage are rounded up.
  const desiredHealthy =
    maxUnavailable === undefined
      ? resolve(minAvailable, expectedPods, Math.ceil)
      : Math.max(0, expectedPods - resolve(maxUnavailable, expectedPods, Math.ceil));
  const disruptionsAllowed = expectedPods > 0 ? Math.max(0, currentHealthy - desiredHealthy) : 0;
  return { expectedPods, currentHealthy, desiredHealthy, disruptionsAllowed };
}
