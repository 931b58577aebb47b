// Carries out the claim decision, and wakes a controller when it may have to make it again.

import { formatSelector } from '../../selector/format.ts';
import { matches } from '../../selector/match.ts';
import type { Selector } from '../../selector/requirement.ts';
import { compareText } from '../../text/compare.ts';
import { fromLabelSelector } from '../../selector/structured.ts';
import { claim } from '../claim.ts';
import { unlessEmpty } from '../json.ts';
import type { KubeObject, ObjectOf, OwnerReference, Workload } from '../objects.ts';
import { controllerOf, isKind } from '../readers.ts';
import type { WorkQueue } from '../runtime/work-queue.ts';
import type { World } from '../runtime/world.ts';
import type { Change } from '../server/store.ts';
import { mismatchOf } from './mismatch.ts';

export function controllerReference({
  apiVersion,
  kind,
  metadata: { name, uid },
}: KubeObject): OwnerReference {
  return { apiVersion, kind, name, uid, controller: true, blockOwnerDeletion: true };
}

/** The oldest first; objects made in the same second go by name. */
export function byAge({ metadata: left }: KubeObject, { metadata: right }: KubeObject): number {
  return (
    compareText(left.creationTimestamp, right.creationTimestamp) ||
    compareText(left.name, right.name)
  );
}

function otherOwners(object: KubeObject, owner: KubeObject): OwnerReference[] {
  return object.metadata.ownerReferences?.filter(({ uid }) => uid !== owner.metadata.uid) ?? [];
}

export function disown<Subject extends KubeObject>(
  { registry }: World,
  owner: KubeObject,
  object: Subject,
): Subject {
  return registry.setMetadata(object, { ownerReferences: unlessEmpty(otherOwners(object, owner)) });
}

function adopt<Subject extends KubeObject>(
  world: World,
  owner: Workload,
  orphan: Subject,
  selector: Selector,
): Subject {
  const ownerReferences = [controllerReference(owner), ...otherOwners(orphan, owner)];
  const adopted = world.registry.setMetadata(orphan, { ownerReferences });
  world.log.enter(owner, adopted, 'adopted');
  if (orphan.kind !== 'ControllerRevision') {
    world.log.record(owner, adopted, 'adopted', { selector: formatSelector(selector) });
  }
  return adopted;
}

function release(world: World, owner: Workload, object: KubeObject, selector: Selector): void {
  const facts = mismatchOf(selector, object)?.facts;
  disown(world, owner, object);
  world.log.record(
    owner,
    object,
    facts ? 'released' : 'released-name',
    facts ?? { name: owner.metadata.name },
  );
  // The release has said why, so no pass-over need say it again.
  world.log.enter(owner, object, facts?.requirement ?? 'name-mismatch');
}

/**
 * Adopts and releases objects of a kind, and gives those that the owner then has.
 * @param among The UIDs of the only dependents that need looking at.
 */
export function claimAll<Kind extends string>(
  world: World,
  owner: Workload,
  kind: Kind,
  among?: Iterable<string>,
): ObjectOf<Kind>[] {
  const { store } = world;
  const selector = fromLabelSelector(owner.spec.selector);
  const candidates = [
    ...store
      .dependents(owner, among)
      .filter((object) => controllerOf(object)?.uid === owner.metadata.uid),
    ...store.uncontrolled(kind, owner.metadata.namespace, selector).sort(byAge),
  ];

  const owned: ObjectOf<Kind>[] = [];
  for (const candidate of candidates) {
    if (!isKind(candidate, kind)) continue;
    const { action } = claim(owner, candidate, selector);
    if (action === 'keep') owned.push(candidate);
    if (action === 'adopt') owned.push(adopt(world, owner, candidate, selector));
    if (action === 'release') release(world, owner, candidate, selector);
  }
  return owned;
}

/** Whether a change could alter who claims the object. */
export function affectsClaims({ before, after }: Change): boolean {
  if (!before || !after) return true;
  return (
    before.metadata.labels !== after.metadata.labels ||
    before.metadata.ownerReferences !== after.metadata.ownerReferences
  );
}

/** Queues an owner when it changes, when one of its objects does, and when an orphan matches it. */
export function watchOwned<Kind extends Workload['kind']>(
  { store }: World,
  queue: WorkQueue<ObjectOf<Kind>>,
  ownerKind: Kind,
  ownedKind: string,
): void {
  const wakeController = (object: KubeObject | undefined): void => {
    const reference = object && controllerOf(object);
    const owner = reference?.kind === ownerKind ? store.withUid(reference.uid) : undefined;
    if (isKind(owner, ownerKind)) queue.add(owner);
  };

  store.on(ownerKind, ({ before, after }) => {
    // A controller has no need to hear of its own report.
    if (before?.status === after?.status || !before) queue.add(after);
  });
  store.on(ownedKind, (change) => {
    if (store.count(ownerKind) === 0) return;
    const { before, after } = change;
    wakeController(after);
    if (!affectsClaims(change)) return;
    wakeController(before);
    if (!after || controllerOf(after)) return;
    for (const owner of store.list(ownerKind, after.metadata.namespace)) {
      if (matches(fromLabelSelector(owner.spec.selector), after.metadata.labels)) queue.add(owner);
    }
  });
}
