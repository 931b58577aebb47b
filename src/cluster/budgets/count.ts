// What a PodDisruptionBudget counts. Its selector finds the Pods, and their owners say how many
// there should be.

import type { Selector } from '../../selector/requirement.ts';
import { fromLabelSelector } from '../../selector/structured.ts';
import { goQuote } from '../../text/go-quote.ts';
import { countOf } from '../controllers/pods.ts';
import { kindId, qualifiedPlural } from '../kind-id.ts';
import type { KubeObject, OwnerReference, Pod, PodDisruptionBudget } from '../objects.ts';
import { controllerOf, isKind, isReady, isTerminating } from '../readers.ts';
import type { World } from '../runtime/world.ts';
import { replicasOf } from '../scale.ts';
import { asksOwners, tallyOf, type Tally } from './arithmetic.ts';

/** The controller's own words for an owner that cannot tell it a size. */
export class UnknownSize extends Error {}

/** An empty selector takes every Pod of the namespace, and an absent one takes none. */
export function budgetSelector({ spec }: PodDisruptionBudget): Selector | undefined {
  return spec.selector && fromLabelSelector(spec.selector);
}

export function isHealthy(pod: Pod): boolean {
  return isReady(pod) && !isTerminating(pod);
}

/** The object whose `replicas` covers this Pod: a ReplicaSet leaves that to its Deployment. */
function sizedOwner({ store, kinds }: World, pod: Pod, reference: OwnerReference): KubeObject {
  const type = kinds.all.find(({ id }) => id === kindId(reference));
  const owner = store.withUid(reference.uid);
  if (type && !type.scalable) {
    throw new UnknownSize(`${qualifiedPlural(type)} does not implement the scale subresource`);
  }
  if (!owner) throw new UnknownSize(`found no controllers for pod ${goQuote(pod.metadata.name)}`);
  const above = store.withUid(controllerOf(owner)?.uid ?? '');
  return isKind(owner, 'ReplicaSet') && isKind(above, 'Deployment') ? above : owner;
}

function replicasBehind(world: World, pods: readonly Pod[]): number {
  const owners = new Set<KubeObject>();
  for (const pod of pods) {
    const reference = controllerOf(pod);
    if (reference) owners.add(sizedOwner(world, pod, reference));
  }
  return [...owners].reduce((total, owner) => total + replicasOf(world.kinds.of(owner), owner), 0);
}

/**
 * @param pods Those that the budget selects.
 * @throws {UnknownSize}
 */
export function tally(world: World, budget: PodDisruptionBudget, pods: readonly Pod[]): Tally {
  const size = asksOwners(budget) ? replicasBehind(world, pods) : pods.length;
  return tallyOf(budget.spec, size, countOf(pods, isHealthy));
}
