// The addresses of one Endpoints object, kept in order from one sync to the next.

import { compareText } from '../../../text/compare.ts';
import { compact, unlessEmpty } from '../../json.ts';
import type { EndpointAddress, EndpointPort, EndpointSubset, Pod, Service } from '../../objects.ts';
import { isReady, isTerminating } from '../../readers.ts';
import { SortedList } from '../../sorted-list.ts';
import { canBeListed, describeBackend, portNumbersOf, resolvePort } from './backends.ts';

const CAPACITY = 1000;

interface Entry {
  readonly pod: Pod;
  /** Where the Pod stands in the store's order. */
  readonly place: number;
  readonly address: EndpointAddress;
  readonly isReady: boolean;
  /** The same for Pods that offer the same ports. */
  readonly offer: number;
}

interface Sharing {
  readonly ports: EndpointPort[];
  readonly samples: Entry[];
}

/** Ports that the same Pods offer share a subset. A sample stands for all with its offer. */
function groupByPods({ spec }: Service, samples: Entry[]): Sharing[] {
  if (!spec.ports) return samples.length > 0 ? [{ ports: [], samples }] : [];
  const groups = new Map<string, Sharing>();
  for (const servicePort of spec.ports) {
    const byPort = Map.groupBy(samples, ({ pod }) => resolvePort(servicePort, pod)?.port);
    for (const offering of byPort.values()) {
      const port = offering[0] && resolvePort(servicePort, offering[0].pod);
      if (!port) continue;
      const key = offering.map(({ place }) => place).join();
      groups.set(key, { ports: [...(groups.get(key)?.ports ?? []), port], samples: offering });
    }
  }
  return [...groups.values()];
}

function subsetFor({ ports, samples }: Sharing, entries: Entry[]): EndpointSubset {
  const ready: EndpointAddress[] = [];
  const notReady: EndpointAddress[] = [];
  const offered = samples.map(({ offer }) => offer);
  for (const entry of entries) {
    if (offered.includes(entry.offer)) (entry.isReady ? ready : notReady).push(entry.address);
  }
  return compact({
    addresses: unlessEmpty(ready),
    notReadyAddresses: unlessEmpty(notReady),
    ports: unlessEmpty(ports),
  });
}

export class AddressBook {
  readonly #service: Service;
  readonly #entries = new Map<string, Entry>();
  readonly #byPlace = new SortedList<Entry>((left, right) => left.place - right.place);
  /** The first of `#byPlace`, as many as there is room for. */
  readonly #shown = new SortedList<Entry>(
    (left, right) => compareText(left.address.ip, right.address.ip) || left.place - right.place,
  );
  readonly #offers = new Map<string, number>();
  #subsets: EndpointSubset[] | undefined;

  constructor(service: Service) {
    this.#service = service;
  }

  get isTruncated(): boolean {
    return this.#entries.size > CAPACITY;
  }

  add(pod: Pod, place: number): void {
    const service = this.#service;
    const { publishNotReadyAddresses } = service.spec;
    if (!canBeListed(pod) || !(publishNotReadyAddresses ?? !isTerminating(pod))) return;
    const portNumbers = portNumbersOf(service, pod);
    const offer = this.#offers.get(portNumbers) ?? this.#offers.size;
    this.#offers.set(portNumbers, offer);
    const entry = {
      pod,
      place,
      address: { ip: pod.status.podIP ?? '', ...describeBackend(service, pod) },
      isReady: publishNotReadyAddresses === true || isReady(pod),
      offer,
    };
    this.#entries.set(pod.metadata.uid, entry);
    if (this.#byPlace.add(entry) < CAPACITY) this.#swap(this.#byPlace.items[CAPACITY], entry);
  }

  remove(uid: string): void {
    const entry = this.#entries.get(uid);
    if (!entry) return;
    this.#entries.delete(uid);
    if (this.#byPlace.delete(entry) < CAPACITY)
      this.#swap(entry, this.#byPlace.items[CAPACITY - 1]);
  }

  subsets(): EndpointSubset[] {
    const { items } = this.#shown;
    this.#subsets ??= groupByPods(this.#service, this.#samples()).map((sharing) =>
      subsetFor(sharing, items),
    );
    return this.#subsets;
  }

  #samples(): Entry[] {
    const samples = new Map<number, Entry>();
    for (const entry of this.#shown.items) {
      if (!samples.has(entry.offer)) samples.set(entry.offer, entry);
      if (samples.size === this.#offers.size) break;
    }
    return [...samples.values()];
  }

  #swap(hidden: Entry | undefined, shown: Entry | undefined): void {
    if (hidden) this.#shown.delete(hidden);
    if (shown) this.#shown.add(shown);
    this.#subsets = undefined;
  }
}
