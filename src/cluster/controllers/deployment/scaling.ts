// A change of `replicas`, as opposed to a change of template.

import type { ReplicaSet } from '../../objects.ts';
import { DESIRED_REPLICAS, MAX_REPLICAS } from '../../well-known.ts';
import { availableIn, boundsOf, isRolling, numberIn, sizeOf, sum } from './arithmetic.ts';
import type { Rollout } from './rollout.ts';

function activeSets({ sets }: Rollout): ReplicaSet[] {
  return sets.filter((set) => sizeOf(set) > 0);
}

export function hasBeenScaled(rollout: Rollout): boolean {
  const { replicas } = rollout.deployment.spec;
  return activeSets(rollout).some(
    (set) => (numberIn(set, DESIRED_REPLICAS) ?? replicas) !== replicas,
  );
}

/** Each ReplicaSet keeps its share of the most Pods allowed. The largest takes what is left over. */
function scaleInProportion(rollout: Rollout, active: ReplicaSet[]): void {
  const { deployment } = rollout;
  const most = deployment.spec.replicas > 0 ? boundsOf(deployment).most : 0;
  const change = most - sum(active, sizeOf);
  // Among equals, the newer grows first and the older shrinks first.
  const ordered = (change > 0 ? active.toReversed() : active).toSorted(
    (left, right) => sizeOf(right) - sizeOf(left),
  );

  let remaining = change;
  const plans = ordered.map((set) => {
    const formerMost = numberIn(set, MAX_REPLICAS) || deployment.status.replicas;
    const fair = formerMost ? Math.round((sizeOf(set) * most) / formerMost) - sizeOf(set) : 0;
    const limited = change > 0 ? Math.min(fair, remaining) : Math.max(fair, remaining);
    const share = remaining === 0 ? 0 : limited;
    remaining -= share;
    return { set, size: sizeOf(set) + share };
  });

  for (const [index, { set, size }] of plans.entries()) {
    const final = Math.max(0, index === 0 ? size + remaining : size);
    if (!rollout.scale(set, final, 'scaled-in-proportion'))
      rollout.update(set, rollout.sizeAnnotations, set.spec);
  }
}

export function applyScale(rollout: Rollout): void {
  const { deployment, current } = rollout;
  const { replicas } = deployment.spec;
  const active = activeSets(rollout);
  if (active.length <= 1) {
    const only = active[0] ?? current ?? rollout.sets.at(-1);
    if (only) rollout.scale(only, replicas, 'scaled');
    return;
  }

  const isSaturated =
    current &&
    [sizeOf(current), availableIn(current), numberIn(current, DESIRED_REPLICAS)].every(
      (count) => count === replicas,
    );
  if (isSaturated) {
    for (const set of rollout.old) rollout.scale(set, 0, 'scaled-old-away');
  } else if (isRolling(deployment)) {
    scaleInProportion(rollout, active);
  }
}
