// The endpoints that a Service's slices hold, kept from one sync to the next.

import { labelValue } from '../../../selector/requirement.ts';
import type { Endpoint, EndpointPort, EndpointSlice, Pod, Service } from '../../objects.ts';
import { isReady, isTerminating } from '../../readers.ts';
import type { World } from '../../runtime/world.ts';
import { canBeListed, describeBackend, portNumbersOf, resolvePort } from './backends.ts';
import { allStale, type Contents, type Group } from './slices.ts';

const ZONE_LABEL = 'topology.kubernetes.io/zone';
/** Up to this many endpoints, it is quicker to search a slice for each than to look up all it holds. */
const FEW = 10;

/** The Pods that offer the same ports. */
interface Offering {
  readonly ports: EndpointPort[];
  /** Where each stands in the store's order, by its UID. */
  readonly places: Map<string, number>;
}

function endpointFor({ store }: World, service: Service, pod: Pod): Endpoint {
  const [serving, terminating] = [isReady(pod), isTerminating(pod)];
  const ready = service.spec.publishNotReadyAddresses === true || (serving && !terminating);
  const node = store.get('Node', undefined, pod.spec.nodeName ?? '');
  const zone = labelValue(node?.metadata.labels, ZONE_LABEL);
  return {
    addresses: [pod.status.podIP ?? ''],
    conditions: { ready, serving, terminating },
    ...describeBackend(service, pod),
    ...(zone && { zone }),
  };
}

function firstPlaceOf({ places }: Offering): number {
  let first = Infinity;
  for (const place of places.values()) first = Math.min(first, place);
  return first;
}

export class Listing {
  /** By the UIDs of their Pods. */
  readonly #endpoints = new Map<string, Endpoint>();
  /** The very same objects, by slice. A slice that needed no write holds only copies of them. */
  readonly #held = new WeakMap<EndpointSlice, Endpoint[]>();
  readonly #offerings = new Map<string, Offering>();

  /** Takes these Pods off the list. Gives the slices that may change: those that had one, or have room. */
  remove(
    uids: Iterable<string>,
    slices: EndpointSlice[],
    capacity: number,
  ): Map<EndpointSlice, Contents> {
    const removed = [...uids].flatMap((uid) => this.#remove(uid) ?? []);
    const isRemoved = new Set(removed);
    const open = new Map<EndpointSlice, Contents>();
    for (const slice of slices) {
      const listed = this.#held.get(slice);
      if (!listed) {
        open.set(slice, allStale(slice));
        continue;
      }
      const mayHaveOne = removed.length > FEW || removed.some((one) => listed.includes(one));
      const stale = mayHaveOne ? listed.filter((one) => isRemoved.has(one)) : [];
      if (stale.length > 0 || listed.length < capacity) open.set(slice, { listed, stale });
    }
    return open;
  }

  /** Lists these Pods. Gives all the Service's groups, by their first Pods, with only these in them. */
  add(world: World, service: Service, pods: Pod[]): Group[] {
    const byPorts = Map.groupBy(pods.filter(canBeListed), (pod) => portNumbersOf(service, pod));
    for (const [key, alike] of byPorts) {
      for (const pod of alike)
        this.#offering(key, service, pod).places.set(pod.metadata.uid, world.store.placeOf(pod));
    }
    return [...this.#offerings]
      .sort(([, left], [, right]) => firstPlaceOf(left) - firstPlaceOf(right))
      .map(([key, { ports }]) => ({
        addressType: 'IPv4',
        ports,
        endpoints: byPorts.get(key)?.map((pod) => this.#add(world, service, pod)) ?? [],
      }));
  }

  remember(outcome: ReadonlyMap<EndpointSlice, Endpoint[]>): void {
    for (const [slice, endpoints] of outcome) this.#held.set(slice, endpoints);
  }

  #add(world: World, service: Service, pod: Pod): Endpoint {
    const endpoint = endpointFor(world, service, pod);
    this.#endpoints.set(pod.metadata.uid, endpoint);
    return endpoint;
  }

  #remove(uid: string): Endpoint | undefined {
    const endpoint = this.#endpoints.get(uid);
    this.#endpoints.delete(uid);
    for (const [key, { places }] of this.#offerings) {
      if (places.delete(uid) && places.size === 0) this.#offerings.delete(key);
    }
    return endpoint;
  }

  #offering(key: string, { spec }: Service, pod: Pod): Offering {
    const offering = this.#offerings.get(key) ?? {
      ports: (spec.ports ?? []).flatMap((servicePort) => {
        const port = resolvePort(servicePort, pod);
        return port ? { name: '', ...port } : [];
      }),
      places: new Map(),
    };
    this.#offerings.set(key, offering);
    return offering;
  }
}
