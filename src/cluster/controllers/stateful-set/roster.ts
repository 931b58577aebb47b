// A StatefulSet's Pods, counted as they change. An ordered set syncs at least once for each Pod, so
// to look at them all in every sync would cost the square of their number.

import { ordinalOf } from '../../claim.ts';
import type { ControllerRevision, Pod, StatefulSet } from '../../objects.ts';
import { controllerOf, isFinished, isReady, isTerminating } from '../../readers.ts';
import type { World } from '../../runtime/world.ts';
import { SortedList } from '../../sorted-list.ts';
import { revisionLabelOf, syncHistory, type History } from '../controller-revisions.ts';
import { claimAll } from '../ownership.ts';
import { Checklist } from './checklist.ts';

type Counts = Map<string | undefined, number>;

function addTo(counts: Counts, key: string | undefined, change: number): void {
  counts.set(key, (counts.get(key) ?? 0) + change);
}

/** Its Pods change only in `refresh`, so a sync sees them as they were when it began. */
export class Roster {
  /** The ordinals that should exist are `first` up to, but not including, `end`. */
  readonly first: number;
  readonly end: number;
  readonly byOrdinal = new Map<number, Pod>();
  /** The ordinals that should not exist but do, the lowest first. */
  readonly surplus = new SortedList<number>((left, right) => left - right);
  readonly toFill: Checklist;
  ready = 0;

  readonly #world: World;
  readonly #set: StatefulSet;
  readonly #pods = new Map<string, Pod>();
  readonly #byRevision: Counts = new Map();
  readonly #liveByRevision: Counts = new Map();
  /** These three hold UIDs. A maturing Pod is Ready, but has not yet been found available. */
  readonly #maturing = new Set<string>();
  readonly #finished = new Set<string>();
  #changed: Set<string> | undefined;
  /** The UIDs of the set's ControllerRevisions, which would otherwise be sought among its Pods. */
  #revisions: Set<string> | undefined;
  /** The ordinals whose Pod or claims have changed since the claims were last seen to. */
  readonly #toRetain = new Set<number>();
  /** Where each ordinal's first Pod stands in the store's order. */
  readonly #places = new Map<number, number>();
  #update: { revision: string; toRoll: Checklist } | undefined;

  constructor(world: World, set: StatefulSet) {
    this.#world = world;
    this.#set = set;
    this.first = set.spec.ordinals?.start ?? 0;
    this.end = this.first + set.spec.replicas;
    this.toFill = new Checklist(this.first, this.end, 'lowest-first');
  }

  get size(): number {
    return this.#pods.size;
  }

  /** Two Pods can share an ordinal, as `db-1` and `db-01` do. Only a new roster sorts that out. */
  holdsFor(set: StatefulSet): boolean {
    const isSame = set.spec === this.#set.spec && isTerminating(set) === isTerminating(this.#set);
    return isSame && this.byOrdinal.size === this.size;
  }

  noticePod({ metadata }: Pod): void {
    this.#changed?.add(metadata.uid);
  }

  noticeRevision({ metadata }: ControllerRevision): void {
    this.#revisions?.add(metadata.uid);
  }

  noticeClaim(namespace: string | undefined, ordinal: number): void {
    if (namespace === this.#set.metadata.namespace) this.#toRetain.add(ordinal);
  }

  /** Adopts and releases, and takes in the Pods that have changed. */
  refresh(set: StatefulSet): void {
    const changed = this.#changed;
    this.#changed = new Set();
    for (const uid of changed ?? []) this.#forget(uid);
    for (const pod of claimAll(this.#world, set, 'Pod', changed)) this.#enrol(pod);
  }

  syncHistory(set: StatefulSet): History {
    const history = syncHistory(this.#world, set, this.#revisions);
    const all = [history.latest, ...history.earlier];
    this.#revisions = new Set(all.map(({ metadata }) => metadata.uid));
    return history;
  }

  isSurplus(ordinal: number): boolean {
    return ordinal < this.first || ordinal >= this.end;
  }

  countAvailable(isAvailable: (pod: Pod) => boolean): number {
    for (const pod of this.#world.store.inOrder<'Pod'>(this.#maturing)) {
      if (isAvailable(pod)) this.#maturing.delete(pod.metadata.uid);
    }
    return this.ready - this.#maturing.size;
  }

  /** Terminating Pods do not count. */
  countAt({ metadata }: ControllerRevision): number {
    return this.#liveByRevision.get(metadata.name) ?? 0;
  }

  uses({ metadata }: ControllerRevision): boolean {
    return Boolean(this.#byRevision.get(metadata.name));
  }

  /** The first that has finished and is not yet being deleted. */
  firstFinished(): Pod | undefined {
    return this.#world.store.inOrder<'Pod'>(this.#finished)[0];
  }

  toRoll({ metadata: { name: revision } }: ControllerRevision): Checklist {
    if (this.#update?.revision !== revision) {
      const lowest = this.first + (this.#set.spec.updateStrategy.rollingUpdate?.partition ?? 0);
      this.#update = { revision, toRoll: new Checklist(lowest, this.end, 'highest-first') };
    }
    return this.#update.toRoll;
  }

  /** Visits the Pods whose claims may be out of date. If a visit throws, the next call repeats it. */
  reviewClaims(visit: (pod: Pod, ordinal: number) => void): void {
    const placeOf = (ordinal: number): number => this.#places.get(ordinal) ?? 0;
    const ordinals = [...this.#toRetain].sort((left, right) => placeOf(left) - placeOf(right));
    for (const ordinal of ordinals) {
      const pod = this.byOrdinal.get(ordinal);
      this.#toRetain.delete(ordinal);
      try {
        if (pod) visit(pod, ordinal);
      } catch (error) {
        this.#toRetain.add(ordinal);
        throw error;
      }
    }
  }

  #ordinalOf({ metadata }: Pod): number {
    return ordinalOf(this.#set.metadata.name, metadata.name) ?? -1;
  }

  #enrol(pod: Pod): void {
    const { uid } = pod.metadata;
    const ordinal = this.#ordinalOf(pod);
    this.#pods.set(uid, pod);
    this.byOrdinal.set(ordinal, pod);
    if (!this.#places.has(ordinal)) this.#places.set(ordinal, this.#world.store.placeOf(pod));
    if (this.isSurplus(ordinal)) this.surplus.add(ordinal);
    if (isReady(pod)) this.#maturing.add(uid);
    if (isFinished(pod) && !isTerminating(pod)) this.#finished.add(uid);
    this.#count(pod, ordinal, 1);
  }

  #forget(uid: string): void {
    const pod = this.#pods.get(uid);
    if (!pod) return;
    const ordinal = this.#ordinalOf(pod);
    for (const byUid of [this.#pods, this.#maturing, this.#finished]) byUid.delete(uid);
    for (const byOrdinal of [this.byOrdinal, this.#places, this.surplus]) byOrdinal.delete(ordinal);
    this.#count(pod, ordinal, -1);
  }

  #count(pod: Pod, ordinal: number, change: 1 | -1): void {
    if (isReady(pod)) this.ready += change;
    addTo(this.#byRevision, revisionLabelOf(pod), change);
    if (!isTerminating(pod)) addTo(this.#liveByRevision, revisionLabelOf(pod), change);
    this.toFill.add(ordinal);
    this.#update?.toRoll.add(ordinal);
    this.#toRetain.add(ordinal);
  }
}

/** Keeps a roster for each StatefulSet, and gives the function by which a sync asks for its own. */
export function keepRosters(world: World): (set: StatefulSet) => Roster {
  const { store } = world;
  const rosters = new Map<string | undefined, Roster>();
  store.on('Pod', ({ before, after }) => {
    for (const pod of [before, after]) if (pod) rosters.get(controllerOf(pod)?.uid)?.noticePod(pod);
  });
  store.on('ControllerRevision', ({ after }) => {
    if (after) rosters.get(controllerOf(after)?.uid)?.noticeRevision(after);
  });
  store.on('PersistentVolumeClaim', ({ before, after }) => {
    // The name of a Pod's claim ends with the Pod's own.
    const { namespace, name = '' } = (after ?? before)?.metadata ?? {};
    const digits = /-(\d+)$/.exec(name)?.[1];
    if (digits)
      for (const roster of rosters.values()) roster.noticeClaim(namespace, Number(digits));
  });
  store.on('StatefulSet', ({ before, after }) => {
    if (!after) rosters.delete(before?.metadata.uid);
  });

  return (set) => {
    const known = rosters.get(set.metadata.uid);
    const roster = known?.holdsFor(set) ? known : new Roster(world, set);
    rosters.set(set.metadata.uid, roster);
    roster.refresh(set);
    return roster;
  };
}
