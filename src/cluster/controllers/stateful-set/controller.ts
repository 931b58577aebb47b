import { labelValue } from '../../../selector/requirement.ts';
import type { Reason } from '../../decision.ts';
import { compact, unlessZero } from '../../json.ts';
import type { ControllerRevision, Pod, PodTemplate, StatefulSet } from '../../objects.ts';
import { isTerminating } from '../../readers.ts';
import type { WorkQueue } from '../../runtime/work-queue.ts';
import type { World } from '../../runtime/world.ts';
import { REVISION_LABEL, revisionLabelOf, trimRevisions } from '../controller-revisions.ts';
import { seeDeletionsFirst } from '../deletions.ts';
import { watchOwned } from '../ownership.ts';
import { availability, createPod, deletePod } from '../pods.ts';
import { keepRosters, type Roster } from './roster.ts';

const POD_NAME_LABEL = 'statefulset.kubernetes.io/pod-name';

/** One sync's view. During an update, `current` is the revision being left, for `latest`. */
interface View {
  readonly world: World;
  readonly set: StatefulSet;
  readonly roster: Roster;
  readonly current: ControllerRevision;
  readonly latest: ControllerRevision;
  readonly isOrdered: boolean;
  readonly isHealthy: (pod: Pod) => boolean;
}

function identityLabels(name: string, ordinal: number): Record<string, string> {
  return { [POD_NAME_LABEL]: name, 'apps.kubernetes.io/pod-index': String(ordinal) };
}

/** Below this ordinal, a Pod that has to be made again is made from the old revision. */
function partitionOf({ set, roster: { first } }: View): number {
  const { type, rollingUpdate } = set.spec.updateStrategy;
  if (type !== 'RollingUpdate') return first;
  return first + (rollingUpdate?.partition ?? set.status.currentReplicas ?? 0);
}

function templateFor(
  set: StatefulSet,
  revision: ControllerRevision,
  name: string,
  ordinal: number,
): PodTemplate {
  const { metadata, spec } = revision.data.spec.template;
  const labels = {
    ...metadata.labels,
    ...identityLabels(name, ordinal),
    [REVISION_LABEL]: revision.metadata.name,
  };
  const claims = set.spec.volumeClaimTemplates?.map(({ metadata: { name: claim = '' } }) => ({
    name: claim,
    persistentVolumeClaim: { claimName: `${claim}-${name}` },
  }));
  const others = spec.volumes?.filter(
    (volume) => !claims?.some((claim) => claim.name === volume.name),
  );
  const volumes = claims ? [...claims, ...(others ?? [])] : others;
  return {
    metadata: { ...metadata, labels },
    spec: compact({
      ...spec,
      volumes,
      hostname: name,
      subdomain: set.spec.serviceName || undefined,
    }),
  };
}

function create(view: View, ordinal: number): void {
  const { world, set } = view;
  const name = `${set.metadata.name}-${ordinal}`;
  const squatter = world.store.get('Pod', set.metadata.namespace, name);
  if (squatter && world.log.enter(squatter, set, name))
    world.log.record(set, squatter, 'name-taken');
  if (world.storage?.provideClaims(set, name) === false) return;
  const revision = ordinal < partitionOf(view) ? view.current : view.latest;
  world.log.record(
    set,
    createPod(world, set, templateFor(set, revision, name, ordinal), { name }),
    'created-ordinal',
    { ordinal },
  );
}

function remove({ world, set }: View, pod: Pod, reason: Reason): void {
  deletePod(world, set, pod);
  world.log.record(set, pod, reason, { wanted: set.spec.replicas });
}

function waitFor({ world, set }: View, pod: Pod): false {
  world.log.recordOnce(set, pod, isTerminating(pod) ? 'ordinal-waits-gone' : 'ordinal-waits-ready');
  return false;
}

/** Makes the missing Pods, the lowest first. Like the next step, it tells whether to go on. */
function fillOrdinals(view: View): boolean {
  const { world, roster, isOrdered } = view;
  const pods = roster.byOrdinal;
  const holdsUp = (pod: Pod): boolean => isOrdered && !view.isHealthy(pod);
  const isInPlace = (ordinal: number): boolean => {
    const pod = pods.get(ordinal);
    if (!pod || holdsUp(pod)) return false;
    return labelValue(pod.metadata.labels, POD_NAME_LABEL) === pod.metadata.name;
  };
  for (const ordinal of roster.toFill.failing(isInPlace)) {
    const pod = pods.get(ordinal);
    if (!pod) {
      create(view, ordinal);
      if (isOrdered) return false;
    } else if (holdsUp(pod)) {
      const isNoneBehind = ordinal === roster.end - 1 && pods.size === view.set.spec.replicas;
      return !isNoneBehind && waitFor(view, pod);
    } else {
      world.registry.setMetadata(pod, {
        labels: { ...pod.metadata.labels, ...identityLabels(pod.metadata.name, ordinal) },
      });
    }
  }
  return true;
}

/** Deletes the Pods beyond the count, the highest first. */
function dropSurplus(view: View): boolean {
  const { byOrdinal, surplus } = view.roster;
  const podsAt = (ordinals: number[]): Pod[] =>
    ordinals.flatMap((ordinal) => byOrdinal.get(ordinal) ?? []);
  if (!view.isOrdered) {
    for (const pod of podsAt(surplus.items).reverse())
      if (!isTerminating(pod)) remove(view, pod, 'deleted-ordinal');
    return true;
  }

  const [highest] = podsAt(surplus.items.slice(-1));
  if (!highest) return true;
  if (isTerminating(highest)) return surplus.items.length > 1 && waitFor(view, highest);
  if (!view.isHealthy(highest)) {
    const lowestUnhealthy = podsAt(surplus.items).find((pod) => !view.isHealthy(pod)) ?? highest;
    if (lowestUnhealthy !== highest) return waitFor(view, lowestUnhealthy);
  }
  remove(view, highest, 'deleted-ordinal');
  return false;
}

/** Replaces one outdated Pod, the highest first, once those above it are healthy. */
function rollOne(view: View): void {
  const { set, roster, latest } = view;
  if (set.spec.updateStrategy.type !== 'RollingUpdate') return;
  const isOutdated = (pod: Pod): boolean => revisionLabelOf(pod) !== latest.metadata.name;
  const isDone = (ordinal: number): boolean => {
    const pod = roster.byOrdinal.get(ordinal);
    return pod !== undefined && !isOutdated(pod) && view.isHealthy(pod);
  };
  const [next] = roster.toRoll(latest).failing(isDone);
  const pod = next === undefined ? undefined : roster.byOrdinal.get(next);
  if (pod && !isTerminating(pod) && isOutdated(pod)) remove(view, pod, 'deleted-outdated');
}

function statusOf(view: View, isAvailable: (pod: Pod) => boolean): StatefulSet['status'] {
  const { set, roster, latest } = view;
  const { ready } = roster;
  const isUpdated =
    set.spec.updateStrategy.type === 'RollingUpdate' &&
    Math.min(roster.countAt(latest), ready) >= set.spec.replicas;
  const current = isUpdated ? latest : view.current;
  return {
    observedGeneration: set.metadata.generation,
    replicas: roster.size,
    readyReplicas: unlessZero(ready),
    availableReplicas: roster.countAvailable(isAvailable),
    currentReplicas: unlessZero(roster.countAt(current)),
    updatedReplicas: unlessZero(roster.countAt(latest)),
    currentRevision: current.metadata.name,
    updateRevision: latest.metadata.name,
  };
}

function sync(world: World, queue: WorkQueue<StatefulSet>, set: StatefulSet, roster: Roster): void {
  const { latest, earlier, collisionCount = 0 } = roster.syncHistory(set);
  const isAvailable = availability(world, queue, set);
  const view: View = {
    world,
    set,
    roster,
    current: earlier.find(({ metadata }) => metadata.name === set.status.currentRevision) ?? latest,
    latest,
    isOrdered: set.spec.podManagementPolicy !== 'Parallel',
    isHealthy: (pod) => isAvailable(pod) && !isTerminating(pod),
  };
  const { status } = world.registry.setStatus(set, {
    ...statusOf(view, isAvailable),
    collisionCount,
  });
  const isInUse = (revision: ControllerRevision): boolean =>
    revision.metadata.name === status.currentRevision || roster.uses(revision);
  trimRevisions(
    world,
    set,
    earlier.filter((revision) => !isInUse(revision)),
  );

  // One that is being deleted still reports, and still makes its revision again.
  if (isTerminating(set)) return;
  const { storage } = world;
  if (storage && set.spec.volumeClaimTemplates)
    roster.reviewClaims((pod, ordinal) =>
      storage.retainClaims(set, pod, roster.isSurplus(ordinal)),
    );
  const finished = roster.firstFinished();
  if (finished) remove(view, finished, 'deleted-finished');
  else if (fillOrdinals(view) && dropSurplus(view)) rollOne(view);
}

export function startStatefulSets(world: World): void {
  const rosterOf = keepRosters(world);
  const queue: WorkQueue<StatefulSet> = world.loop.queue((set) =>
    sync(world, queue, set, rosterOf(set)),
  );
  watchOwned(world, queue, 'StatefulSet', 'Pod');
  seeDeletionsFirst(world, queue, 'StatefulSet');
  // A Pod may be waiting for its old claim to go.
  world.store.on('PersistentVolumeClaim', ({ before, after }) => {
    if (after) return;
    for (const set of world.store.list('StatefulSet', before?.metadata.namespace)) queue.add(set);
  });
}
