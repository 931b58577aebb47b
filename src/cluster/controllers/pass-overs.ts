// Says why a workload or a Service leaves an object alone, where a reader might expect otherwise.
// It changes nothing, and looks only when labels or owners change.

import type { Selector } from '../../selector/requirement.ts';
import { claim } from '../claim.ts';
import type { Facts, Reason } from '../decision.ts';
import type { KubeObject, Workload } from '../objects.ts';
import { controllerOf, isKind, isTerminating } from '../readers.ts';
import type { World } from '../runtime/world.ts';
import { mismatchOf } from './mismatch.ts';
import { affectsClaims } from './ownership.ts';

const SELECTING_KINDS = {
  Pod: ['ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job', 'Service'],
  ReplicaSet: ['Deployment'],
};

function noteNearMiss(
  { log }: World,
  actor: KubeObject,
  selector: Selector,
  object: KubeObject,
): void {
  // The Pods of every other revision miss by their hash, and a retired ReplicaSet misses them all.
  if (controllerOf(object) || isTerminating(object)) return;
  if (isKind(actor, 'ReplicaSet') && actor.spec.replicas === 0) return;
  const mismatch = mismatchOf(selector, object);
  if (mismatch?.isNear && log.enter(actor, object, mismatch.facts.requirement)) {
    log.record(actor, object, 'passed-over-labels', mismatch.facts);
  }
}

function noteClaim(world: World, owner: Workload, selector: Selector, object: KubeObject): void {
  const { log, store } = world;
  const { reason } = claim(owner, object, selector);
  const controller = controllerOf(object);
  const tell = (about: KubeObject, said: Reason, facts?: Facts): void => {
    if (log.enter(owner, about, reason)) log.record(owner, object, said, facts);
  };

  if (reason === 'selector-mismatch') {
    noteNearMiss(world, owner, selector, object);
  } else if (reason === 'other-controller' && controller && !isTerminating(object)) {
    // One of a rival's Pods speaks for them all.
    tell(store.withUid(controller.uid) ?? object, 'passed-over-owned', {
      ownerKind: controller.kind,
      owner: controller.name,
    });
  } else if (reason === 'name-mismatch') {
    tell(object, 'passed-over-name', { name: owner.metadata.name });
  } else if (!controller && (reason === 'terminating' || reason === 'finished')) {
    tell(object, `passed-over-${reason}`);
  }
}

function review(world: World, actor: KubeObject, objects: KubeObject[]): void {
  const selector = world.kinds.selectorOf(actor);
  if (!selector) return;
  for (const object of objects) {
    if (world.kinds.isWorkload(actor)) noteClaim(world, actor, selector, object);
    else noteNearMiss(world, actor, selector, object);
  }
}

/** The objects that match a selector, and the orphans that meet one of its requirements. */
function candidatesFor({ kinds, store }: World, actor: KubeObject, kind: string): KubeObject[] {
  const { namespace, uid } = actor.metadata;
  const selector = kinds.selectorOf(actor) ?? [];
  const orphans = selector.flatMap((requirement) =>
    store.uncontrolled(kind, namespace, [requirement]),
  );
  const matching = kinds.isWorkload(actor) ? store.list(kind, namespace, selector) : [];
  return [...new Set([...orphans, ...matching])].filter(
    (object) => controllerOf(object)?.uid !== uid,
  );
}

export function startPassOvers(world: World): void {
  const { store, loop } = world;
  for (const [kind, actorKinds] of Object.entries(SELECTING_KINDS)) {
    const actors = loop.queue((actor) => review(world, actor, candidatesFor(world, actor, kind)));
    for (const actorKind of actorKinds) {
      store.on(actorKind, ({ before, after }) => {
        if (!before || after?.kind === 'Service') actors.add(after);
      });
    }

    const objects = loop.queue((object) => {
      for (const actorKind of actorKinds) {
        for (const actor of store.list(actorKind, object.metadata.namespace))
          review(world, actor, [object]);
      }
    });
    // The Pods of one template share their labels, so the first stands for the rest.
    let lastLabels: unknown;
    store.on(kind, (change) => {
      const { before, after } = change;
      if (!after || !affectsClaims(change) || (!before && after.metadata.labels === lastLabels))
        return;
      lastLabels = after.metadata.labels ?? null;
      objects.add(after);
    });
  }
}
