// The Pods that a Service selects, followed as they change. A rollout that replaces one Pod at a time
// syncs once for each, so to look at them all in every sync would cost the square of their number.

import { matches } from '../../../selector/match.ts';
import type { Selector } from '../../../selector/requirement.ts';
import type { Pod, Service } from '../../objects.ts';
import { selectorOf } from '../../readers.ts';
import type { World } from '../../runtime/world.ts';

/** What a sync is charged for each Pod that its Service selects. See `Limits.work`. */
const ENDPOINT_WORK = 10;

interface Followed<Memory> {
  readonly namespace: string | undefined;
  readonly selector: Selector;
  /** These two hold UIDs. */
  readonly selected: Set<string>;
  changed: Set<string>;
  readonly memory: Memory;
}

export interface Selection<Memory> {
  /** How many Pods the Service selects. */
  readonly size: number;
  /** The UIDs of the Pods that have come, changed or gone since the last sync. */
  readonly changed: ReadonlySet<string>;
  /** Those of them that the Service selects now, in the store's order. */
  readonly pods: Pod[];
  /** What the controller has made of the other Pods. */
  readonly memory: Memory;
}

/** One controller's selections. */
export class Selections<Memory> {
  /** By the Service's UID. Once one is deleted here, all its Pods count as new. */
  readonly followed = new Map<string | undefined, Followed<Memory>>();
  readonly #world: World;
  readonly #newMemory: (service: Service) => Memory;

  constructor(world: World, newMemory: (service: Service) => Memory) {
    this.#world = world;
    this.#newMemory = newMemory;
    world.store.on('Service', ({ before }) => this.followed.delete(before?.metadata.uid));
    world.store.on('Pod', ({ before, after }) => {
      const { uid = '', namespace: podNamespace, labels } = (after ?? before)?.metadata ?? {};
      for (const { namespace, selector, selected, changed } of this.followed.values()) {
        if (namespace !== podNamespace) continue;
        if (after && matches(selector, labels)) selected.add(uid);
        else if (!selected.delete(uid)) continue;
        changed.add(uid);
      }
    });
  }

  /** Gives `undefined` if the controllers leave the Service alone. */
  take(service: Service): Selection<Memory> | undefined {
    const { store } = this.#world;
    const { uid, namespace } = service.metadata;
    let followed = this.followed.get(uid);
    if (followed) {
      store.work += followed.selected.size;
    } else {
      const selector = service.spec.type === 'ExternalName' ? undefined : selectorOf(service);
      if (!selector) return undefined;
      const uids = store.list('Pod', namespace, selector).map(({ metadata }) => metadata.uid);
      const memory = this.#newMemory(service);
      followed = { namespace, selector, selected: new Set(uids), changed: new Set(uids), memory };
      this.followed.set(uid, followed);
    }

    const { selected, changed, memory } = followed;
    followed.changed = new Set();
    store.work += selected.size * ENDPOINT_WORK;
    const pods = store.inOrder<'Pod'>([...changed].filter((podUid) => selected.has(podUid)));
    return { size: selected.size, changed, pods, memory };
  }
}
