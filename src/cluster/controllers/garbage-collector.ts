import { component } from '../decision.ts';
import { unlessEmpty } from '../json.ts';
import { kindId } from '../kind-id.ts';
import type { KubeObject, OwnerReference } from '../objects.ts';
import { isTerminating } from '../readers.ts';
import type { WorkQueue } from '../runtime/work-queue.ts';
import type { World } from '../runtime/world.ts';
import { FOREGROUND_FINALIZER, ORPHAN_FINALIZER } from '../server/deletion.ts';
import { affectsClaims, disown } from './ownership.ts';

const COLLECTOR = component('garbage-collector');

function awaits(object: KubeObject | undefined, finalizer: string): boolean {
  return (
    object !== undefined &&
    isTerminating(object) &&
    Boolean(object.metadata.finalizers?.includes(finalizer))
  );
}

/** An owner is looked up by name, and counts only if its UID is the one in the reference. */
function standingOf(
  { kinds, store }: World,
  object: KubeObject,
  reference: OwnerReference,
): 'solid' | 'gone' | 'waiting' {
  const type = kinds.find(reference);
  const { namespace } = object.metadata;
  // A reference that cannot be looked up never leads to a deletion.
  if (!type || (type.namespaced && !namespace)) return 'solid';
  const owner = store.get(type.id, type.namespaced ? namespace : undefined, reference.name);
  if (owner?.metadata.uid !== reference.uid) return 'gone';
  return awaits(owner, FOREGROUND_FINALIZER) ? 'waiting' : 'solid';
}

function lift({ registry }: World, object: KubeObject, finalizer: string): void {
  registry.setMetadata(object, {
    finalizers: unlessEmpty(object.metadata.finalizers?.filter((name) => name !== finalizer)),
  });
}

function orphanDependents(world: World, owner: KubeObject): void {
  for (const dependent of world.store.dependents(owner)) {
    disown(world, owner, dependent);
    world.log.record(COLLECTOR, dependent, 'orphaned', {
      ownerKind: owner.kind,
      owner: owner.metadata.name,
    });
  }
  lift(world, owner, ORPHAN_FINALIZER);
}

function finishForeground(world: World, queue: WorkQueue<KubeObject>, owner: KubeObject): void {
  const blocks = ({ uid, blockOwnerDeletion }: OwnerReference): boolean =>
    uid === owner.metadata.uid && blockOwnerDeletion === true;
  const blocking = world.store
    .dependents(owner)
    .filter(({ metadata }) => metadata.ownerReferences?.some(blocks));
  if (blocking.length > 0) {
    for (const dependent of blocking) if (!isTerminating(dependent)) queue.add(dependent);
    world.log.recordOnce(COLLECTOR, owner, 'foreground-waits');
    return;
  }
  lift(world, owner, FOREGROUND_FINALIZER);
  world.log.record(COLLECTOR, owner, 'foreground-done');
}

function collect(world: World, object: KubeObject): void {
  const { registry, store, log } = world;
  const references = object.metadata.ownerReferences ?? [];
  const solid = references.filter((reference) => standingOf(world, object, reference) === 'solid');
  const lost = references.find((reference) => !solid.includes(reference));
  if (!lost) return;

  const facts = { ownerKind: lost.kind, owner: lost.name };
  if (solid.length > 0) {
    registry.setMetadata(object, { ownerReferences: solid });
    log.record(COLLECTOR, object, 'kept-by-other-owner', facts);
  } else if (references.some((reference) => standingOf(world, object, reference) === 'waiting')) {
    registry.delete(
      object,
      store.dependents(object).length > 0 ? { propagation: 'Foreground' } : {},
    );
    log.record(COLLECTOR, object, 'collected-foreground', facts);
  } else {
    registry.delete(object);
    const hasNamesake = store.get(kindId(lost), object.metadata.namespace, lost.name);
    log.record(COLLECTOR, object, hasNamesake ? 'collected-wrong-uid' : 'collected', facts);
  }
}

function sync(world: World, queue: WorkQueue<KubeObject>, object: KubeObject): void {
  if (awaits(object, ORPHAN_FINALIZER)) orphanDependents(world, object);
  else if (awaits(object, FOREGROUND_FINALIZER)) finishForeground(world, queue, object);
  else if (!isTerminating(object)) collect(world, object);
}

export function startGarbageCollector(world: World): void {
  const { store, loop } = world;
  const queue: WorkQueue<KubeObject> = loop.queue((object) => sync(world, queue, object));

  store.watch((change) => {
    const { before, after } = change;
    if (after && !isTerminating(after) && !affectsClaims(change)) return;
    const startsWaiting = (finalizer: string): boolean =>
      awaits(after, finalizer) && !awaits(before, finalizer);
    if (before && (!after || startsWaiting(FOREGROUND_FINALIZER))) {
      queue.add(after);
      for (const dependent of store.dependents(before)) queue.add(dependent);
    }
    if (startsWaiting(ORPHAN_FINALIZER)) queue.add(after);

    const references = after?.metadata.ownerReferences;
    if (references === before?.metadata.ownerReferences) return;
    // A late dependent of a waiting owner is left until the owner is next looked at.
    if (after && references?.some((reference) => standingOf(world, after, reference) === 'gone'))
      queue.add(after);
    for (const { uid } of before?.metadata.ownerReferences ?? []) {
      const owner = store.withUid(uid);
      if (awaits(owner, FOREGROUND_FINALIZER)) queue.add(owner);
    }
  });
}
