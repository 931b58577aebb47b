// The older Endpoints object: one for each Service, tied to it by name alone.

import { unlessEmpty } from '../../json.ts';
import type { Endpoints, Service } from '../../objects.ts';
import type { World } from '../../runtime/world.ts';
import { AddressBook } from './address-book.ts';
import { watchBackends } from './backends.ts';
import { inheritedLabels, publish } from './publish.ts';
import { Selections } from './selection.ts';

const OVER_CAPACITY = 'endpoints.kubernetes.io/over-capacity';

function sync(world: World, selections: Selections<AddressBook>, service: Service): void {
  const selection = selections.take(service);
  if (!selection) return;
  const { changed, pods, memory: book } = selection;
  for (const uid of changed) book.remove(uid);
  for (const pod of pods) book.add(pod, world.store.placeOf(pod));

  const subsets = unlessEmpty(book.subsets());
  const { name, namespace } = service.metadata;
  const labels = {
    ...inheritedLabels(service),
    'endpoints.kubernetes.io/managed-by': 'endpoint-controller',
  };
  const existing = world.store.get('Endpoints', namespace, name);
  const kept = Object.entries(existing?.metadata.annotations ?? {}).filter(
    ([key]) => key !== OVER_CAPACITY,
  );
  if (book.isTruncated) kept.push([OVER_CAPACITY, 'truncated']);
  const metadata = {
    name,
    namespace,
    labels,
    annotations: kept.length > 0 ? Object.fromEntries(kept) : undefined,
  };

  publish<Endpoints>(world, { apiVersion: 'v1', kind: 'Endpoints', metadata, subsets }, existing);
}

export function startEndpoints(world: World): void {
  const { store, loop, registry } = world;
  const leftovers = loop.queue<Endpoints>((endpoints) => registry.delete(endpoints));
  store.on('Service', ({ before, after }) => {
    if (before && !after)
      leftovers.add(store.get('Endpoints', before.metadata.namespace, before.metadata.name));
  });

  const selections = new Selections(world, (service) => new AddressBook(service));
  const queue = loop.queue<Service>((service) => sync(world, selections, service));
  watchBackends(world, queue);
  store.on('Endpoints', ({ before, after }) => {
    if (before && !after)
      queue.add(store.get('Service', before.metadata.namespace, before.metadata.name));
  });
}
