import { LabelIndex } from '../../selector/label-index.ts';
import type { Selector } from '../../selector/requirement.ts';
import { kindId } from '../kind-id.ts';
import type { KubeObject, ObjectOf } from '../objects.ts';
import { controllerOf } from '../readers.ts';

/** One write: a creation has no `before`, and a removal no `after`. */
export interface Change<Subject = KubeObject> {
  readonly before?: Subject;
  readonly after?: Subject;
  readonly revision: number;
}

/** Holds an object's latest version, so that most writes need not touch the indexes. */
interface Slot {
  object: KubeObject;
  /** See `Store.placeOf`. */
  place: number;
}

/** The objects of one kind in one namespace. */
interface Shelf {
  readonly byName: Map<string, Slot>;
  readonly labelled: LabelIndex<Slot>;
  readonly uncontrolled: LabelIndex<Slot>;
}

/** A write takes about as long as examining this many objects. */
const WRITE_WORK = 20;

/**
 * Every object, indexed by name, UID, label and owner.
 * A `kind` here is a `kindId`.
 */
export class Store {
  revision = 0;
  /** A running total of the objects read and written, by which the control loop is rationed. */
  work = 0;
  readonly #shelves = new Map<string, Map<string | undefined, Shelf>>();
  readonly #counts = new Map<string, number>();
  readonly #byUid = new Map<string, Slot>();
  readonly #byOwner = new Map<string, Set<Slot>>();
  readonly #listenersByKind = new Map<string, ((change: Change) => void)[]>();
  readonly #listeners = new Set<(change: Change) => void>();

  #builtInCount = 0;
  #lastPlace = 0;

  /** The objects that deferred kinds bring with them do not count. */
  get size(): number {
    return this.#byUid.size - this.#builtInCount;
  }

  count(kind: string): number {
    return this.#counts.get(kind) ?? 0;
  }

  get<Kind extends string>(
    kind: Kind,
    namespace: string | undefined,
    name: string,
  ): ObjectOf<Kind> | undefined {
    return this.#shelves.get(kind)?.get(namespace)?.byName.get(name)?.object as
      | ObjectOf<Kind>
      | undefined;
  }

  withUid(uid: string): KubeObject | undefined {
    return this.#byUid.get(uid)?.object;
  }

  /** With no namespace, looks in all of them. */
  list<Kind extends string>(kind: Kind, namespace?: string, selector?: Selector): ObjectOf<Kind>[] {
    const shelves = this.#shelves.get(kind);
    const search = (shelf: Shelf | undefined): ObjectOf<Kind>[] =>
      this.#read<Kind>(selector ? shelf?.labelled.select(selector) : shelf?.byName.values());
    return namespace === undefined
      ? [...(shelves?.values() ?? [])].flatMap(search)
      : search(shelves?.get(namespace));
  }

  /** The matching objects that no controller owns. */
  uncontrolled<Kind extends string>(
    kind: Kind,
    namespace: string | undefined,
    selector: Selector,
  ): ObjectOf<Kind>[] {
    return this.#read<Kind>(this.#shelves.get(kind)?.get(namespace)?.uncontrolled.select(selector));
  }

  /**
   * The objects with an owner reference to this one.
   * @param among The UIDs of the only ones that are wanted. The read counts as the same work.
   */
  dependents(owner: KubeObject, among?: Iterable<string>): KubeObject[] {
    const slots = this.#byOwner.get(owner.metadata.uid);
    if (!among) return this.#read<string>(slots);
    this.work += slots?.size ?? 0;
    return this.inOrder<string>(
      [...among].filter((uid) => slots?.has(this.#byUid.get(uid) as Slot)),
    );
  }

  /**
   * The store's order, which reads by owner or by equal labels follow. An object moves to the end
   * whenever a write replaces its labels or its owner references.
   */
  placeOf({ metadata }: KubeObject): number {
    return this.#byUid.get(metadata.uid)?.place ?? 0;
  }

  /** Those of the objects that still exist, in the store's order. This counts as no work. */
  inOrder<Kind extends string>(uids: Iterable<string>): ObjectOf<Kind>[] {
    return [...uids]
      .flatMap((uid) => this.#byUid.get(uid) ?? [])
      .sort((left, right) => left.place - right.place)
      .map(({ object }) => object as ObjectOf<Kind>);
  }

  /** Stores a new object, or a new version of one, under the next revision. */
  put<Subject extends KubeObject>(draft: Subject): Subject {
    this.revision += 1;
    const after = {
      ...draft,
      metadata: { ...draft.metadata, resourceVersion: String(this.revision) },
    };
    const { labels, ownerReferences, uid } = after.metadata;
    const slot = this.#byUid.get(uid);
    const before = slot?.object;

    if (!slot) {
      this.#add({ object: after, place: 0 });
    } else if (
      before?.metadata.labels === labels &&
      before?.metadata.ownerReferences === ownerReferences
    ) {
      slot.object = after;
    } else {
      this.#unindex(slot);
      slot.object = after;
      this.#index(slot);
    }
    this.#announce(kindId(after), { before, after, revision: this.revision });
    return after;
  }

  /** Adds an object as if it had always been there, so nobody is told. */
  addBuiltIn(object: KubeObject): void {
    this.#add({ object, place: 0 });
    this.#builtInCount += 1;
  }

  remove({ metadata }: KubeObject): void {
    const slot = this.#byUid.get(metadata.uid);
    if (!slot) return;
    const kind = kindId(slot.object);
    this.revision += 1;
    this.#unindex(slot);
    this.#shelfOf(slot.object).byName.delete(metadata.name);
    this.#byUid.delete(metadata.uid);
    this.#counts.set(kind, this.count(kind) - 1);
    this.#announce(kind, { before: slot.object, revision: this.revision });
  }

  /** Listeners are told at once, in the middle of a write, so they must not write themselves. */
  on<Kind extends string>(kind: Kind, listener: (change: Change<ObjectOf<Kind>>) => void): void {
    const listeners = this.#listenersByKind.get(kind) ?? [];
    this.#listenersByKind.set(kind, [...listeners, listener as (change: Change) => void]);
  }

  watch(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #announce(kind: string, change: Change): void {
    this.work += WRITE_WORK;
    for (const listener of this.#listenersByKind.get(kind) ?? []) listener(change);
    for (const listener of this.#listeners) listener(change);
  }

  #read<Kind extends string>(slots: Iterable<Slot> = []): ObjectOf<Kind>[] {
    const objects: KubeObject[] = [];
    for (const slot of slots) objects.push(slot.object);
    this.work += objects.length;
    return objects as ObjectOf<Kind>[];
  }

  #shelfOf(object: KubeObject): Shelf {
    const { metadata } = object;
    const kind = kindId(object);
    const shelves = this.#shelves.get(kind) ?? new Map<string | undefined, Shelf>();
    let shelf = shelves.get(metadata.namespace);
    if (!shelf) {
      shelf = { byName: new Map(), labelled: new LabelIndex(), uncontrolled: new LabelIndex() };
      this.#shelves.set(kind, shelves.set(metadata.namespace, shelf));
    }
    return shelf;
  }

  #add(slot: Slot): void {
    const { metadata } = slot.object;
    const kind = kindId(slot.object);
    this.#shelfOf(slot.object).byName.set(metadata.name, slot);
    this.#byUid.set(metadata.uid, slot);
    this.#counts.set(kind, this.count(kind) + 1);
    this.#index(slot);
  }

  #index(slot: Slot): void {
    const { labels, ownerReferences = [] } = slot.object.metadata;
    const shelf = this.#shelfOf(slot.object);
    this.#lastPlace += 1;
    slot.place = this.#lastPlace;
    shelf.labelled.set(slot, labels);
    if (!controllerOf(slot.object)) shelf.uncontrolled.set(slot, labels);
    for (const { uid } of ownerReferences) {
      this.#byOwner.set(uid, (this.#byOwner.get(uid) ?? new Set<Slot>()).add(slot));
    }
  }

  #unindex(slot: Slot): void {
    const shelf = this.#shelfOf(slot.object);
    shelf.labelled.delete(slot);
    shelf.uncontrolled.delete(slot);
    for (const { uid } of slot.object.metadata.ownerReferences ?? []) {
      const siblings = this.#byOwner.get(uid);
      siblings?.delete(slot);
      if (siblings?.size === 0) this.#byOwner.delete(uid);
    }
  }
}
