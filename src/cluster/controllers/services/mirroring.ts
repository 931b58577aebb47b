// Copies the Endpoints of a Service with no selector into EndpointSlices.

import { labelValue } from '../../../selector/requirement.ts';
import type {
  Endpoint,
  EndpointAddress,
  Endpoints,
  EndpointSubset,
  KubeObject,
} from '../../objects.ts';
import { isIPv4 } from '../../../text/ip-syntax.ts';
import type { World } from '../../runtime/world.ts';
import { reconcileSlices, type Group } from './slices.ts';

const MANAGER = 'endpointslicemirroring-controller.k8s.io';
const CAPACITY = 1000;

function groupsOf({ addresses = [], notReadyAddresses = [], ports = [] }: EndpointSubset): Group[] {
  const mirror =
    (ready: boolean) =>
    ({ ip, ...rest }: EndpointAddress): Endpoint => ({
      addresses: [ip],
      conditions: { ready },
      ...rest,
    });
  const all = [...addresses.map(mirror(true)), ...notReadyAddresses.map(mirror(false))];
  const byType = Map.groupBy(all, (endpoint) =>
    endpoint.addresses.every(isIPv4) ? 'IPv4' : 'IPv6',
  );
  return Array.from(byType, ([addressType, endpoints]) => ({
    addressType,
    endpoints,
    ports: ports.map((port) => ({ name: '', ...port })),
  }));
}

/** Subsets with the same ports share their slices. */
function mergeGroups(groups: Group[]): Group[] {
  const alike = Map.groupBy(groups, ({ addressType, ports }) =>
    JSON.stringify([addressType, ports]),
  );
  return [...alike.values()].flatMap(([first, ...rest]) =>
    first ? { ...first, endpoints: [first, ...rest].flatMap(({ endpoints }) => endpoints) } : [],
  );
}

function sync(world: World, endpoints: Endpoints): void {
  const { name, namespace, labels } = endpoints.metadata;
  const service = world.store.get('Service', namespace, name);
  const isSkipped = labelValue(labels, 'endpointslice.kubernetes.io/skip-mirror') === 'true';
  const isMirrored = service !== undefined && !service.spec.selector && !isSkipped;
  const groups = isMirrored ? mergeGroups(endpoints.subsets?.flatMap(groupsOf) ?? []) : [];

  reconcileSlices(
    world,
    { object: endpoints, manager: MANAGER, labels, capacity: CAPACITY },
    groups,
  );
  if (service && groups.length > 0) world.log.recordOnce(service, endpoints, 'mirrored');
}

export function startMirroring(world: World): void {
  const { store, loop } = world;
  const queue = loop.queue<Endpoints>((endpoints) => sync(world, endpoints));
  const wake = (object: KubeObject | undefined): void => {
    if (object) queue.add(store.get('Endpoints', object.metadata.namespace, object.metadata.name));
  };
  store.on('Endpoints', ({ after }) => wake(after));
  store.on('Service', ({ after }) => wake(after));
  store.on('EndpointSlice', ({ before }) =>
    wake(store.withUid(before?.metadata.ownerReferences?.[0]?.uid ?? '')),
  );
}
