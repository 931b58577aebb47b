// The older Endpoints object: one for each Service, tied to it by name alone.

import { compareText } from '../../../text/compare.ts';
import { compact, unlessEmpty } from '../../json.ts';
import type {
  EndpointAddress,
  EndpointPort,
  Endpoints,
  EndpointSubset,
  Pod,
  Service,
} from '../../objects.ts';
import { isReady, isTerminating } from '../../readers.ts';
import type { World } from '../../runtime/world.ts';
import {
  canBeListed,
  describeBackend,
  resolvePort,
  selectedPods,
  watchBackends,
} from './backends.ts';
import { inheritedLabels, publish } from './publish.ts';

const CAPACITY = 1000;
const OVER_CAPACITY = 'endpoints.kubernetes.io/over-capacity';

/** Ports that the same Pods offer share a subset. */
function groupByPods(service: Service, pods: Pod[]): { ports: EndpointPort[]; pods: Pod[] }[] {
  if (!service.spec.ports) return pods.length > 0 ? [{ ports: [], pods }] : [];
  const groups = new Map<string, { ports: EndpointPort[]; pods: Pod[] }>();
  for (const servicePort of service.spec.ports) {
    for (const offering of Map.groupBy(
      pods,
      (pod) => resolvePort(servicePort, pod)?.port,
    ).values()) {
      const port = offering[0] && resolvePort(servicePort, offering[0]);
      if (!port) continue;
      const key = offering.map(({ metadata }) => metadata.name).join();
      groups.set(key, { ports: [...(groups.get(key)?.ports ?? []), port], pods: offering });
    }
  }
  return [...groups.values()];
}

function subsetsFor(service: Service, pods: Pod[]): EndpointSubset[] {
  const counts = (pod: Pod): boolean =>
    service.spec.publishNotReadyAddresses === true || isReady(pod);
  const toAddress = (pod: Pod): EndpointAddress => ({
    ip: pod.status.podIP ?? '',
    ...describeBackend(service, pod),
  });
  return groupByPods(service, pods).map((group) =>
    compact({
      addresses: unlessEmpty(group.pods.filter(counts).map(toAddress)),
      notReadyAddresses: unlessEmpty(group.pods.filter((pod) => !counts(pod)).map(toAddress)),
      ports: unlessEmpty(group.ports),
    }),
  );
}

function sync(world: World, service: Service): void {
  const listed = selectedPods(world, service)?.filter(
    (pod) => canBeListed(pod) && (service.spec.publishNotReadyAddresses ?? !isTerminating(pod)),
  );
  if (!listed) return;

  const pods = listed
    .slice(0, CAPACITY)
    .sort((left, right) => compareText(left.status.podIP ?? '', right.status.podIP ?? ''));
  const subsets = unlessEmpty(subsetsFor(service, pods));
  const { name, namespace } = service.metadata;
  const labels = {
    ...inheritedLabels(service),
    'endpoints.kubernetes.io/managed-by': 'endpoint-controller',
  };
  const existing = world.store.get('Endpoints', namespace, name);
  const kept = Object.entries(existing?.metadata.annotations ?? {}).filter(
    ([key]) => key !== OVER_CAPACITY,
  );
  if (listed.length > CAPACITY) kept.push([OVER_CAPACITY, 'truncated']);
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

  const queue = loop.queue<Service>((service) => sync(world, service));
  watchBackends(world, queue);
  store.on('Endpoints', ({ before, after }) => {
    if (before && !after)
      queue.add(store.get('Service', before.metadata.namespace, before.metadata.name));
  });
}
