// Furnishes a new namespace, and empties a deleted one before it goes.

import type { ConfigMap, Namespace, ServiceAccount } from '../objects.ts';
import type { WorkQueue } from '../runtime/work-queue.ts';
import type { World } from '../runtime/world.ts';
import { DEFAULT_ACCOUNT, ROOT_CERTIFICATE } from '../server/admit-pod.ts';
import { SECOND, timeOf } from '../time.ts';

/** The real controller waits this long, for every API server to learn of the deletion. */
const EMPTYING_DELAY = 5 * SECOND;

function furnish({ store, registry }: World, namespace: string): void {
  if (!store.get('ServiceAccount', namespace, DEFAULT_ACCOUNT)) {
    registry.create<ServiceAccount>({
      apiVersion: 'v1',
      kind: 'ServiceAccount',
      metadata: { name: DEFAULT_ACCOUNT, namespace },
    });
  }
  if (!store.get('ConfigMap', namespace, ROOT_CERTIFICATE)) {
    const data = { 'ca.crt': 'The simulated cluster has no certificate.\n' };
    registry.create<ConfigMap>({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: ROOT_CERTIFICATE, namespace },
      data,
    });
  }
}

function empty({ kinds, store, registry, log }: World, namespace: Namespace): void {
  const { name } = namespace.metadata;
  log.recordOnce(namespace, namespace, 'namespace-emptied');
  const clear = (kind: string): boolean => {
    for (const object of store.list(kind, name))
      registry.delete(object, { propagation: 'Background' });
    return store.list(kind, name).length === 0;
  };
  // Nothing else is deleted while a Pod is left.
  if (!clear('Pod')) return;
  const cleared = kinds.all.map(({ id }) => clear(id));
  if (cleared.every(Boolean)) registry.update(namespace, { ...namespace, spec: {} });
}

export function startNamespaces(world: World): void {
  const { store, loop, clock } = world;
  const queue: WorkQueue<Namespace> = loop.queue((namespace) => {
    const { name, deletionTimestamp } = namespace.metadata;
    const emptyAt = deletionTimestamp ? timeOf(deletionTimestamp) + EMPTYING_DELAY : undefined;
    if (emptyAt === undefined) furnish(world, name);
    else if (emptyAt > clock.now) queue.addAt(namespace, emptyAt);
    else empty(world, namespace);
  });

  store.on('Namespace', ({ after }) => queue.add(after));
  store.watch(({ before, after }) => {
    if (before?.metadata.namespace && !after)
      queue.add(store.get('Namespace', undefined, before.metadata.namespace));
  });
}
