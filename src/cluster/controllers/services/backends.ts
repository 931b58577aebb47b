// Which Pods stand behind a Service, and on which ports. Ownership plays no part.

import { matches } from '../../../selector/match.ts';
import { compact, deepEqual } from '../../json.ts';
import type { EndpointAddress, EndpointPort, Pod, Service, ServicePort } from '../../objects.ts';
import { isFinished, isReady, isTerminating, portsOf, selectorOf } from '../../readers.ts';
import type { WorkQueue } from '../../runtime/work-queue.ts';
import type { World } from '../../runtime/world.ts';

export function canBeListed(pod: Pod): boolean {
  return pod.status.podIP !== undefined && !isFinished(pod);
}

/** A named target is looked up in each Pod, which may not have it. */
export function resolvePort(
  { name, protocol, appProtocol, targetPort }: ServicePort,
  pod: Pod,
): EndpointPort | undefined {
  const port =
    typeof targetPort === 'number'
      ? targetPort
      : portsOf(pod).find((found) => found.name === targetPort && found.protocol === protocol)
          ?.containerPort;
  return port === undefined ? undefined : compact({ name, port, protocol, appProtocol });
}

/** The same for Pods that offer the Service the same ports. */
export function portNumbersOf({ spec }: Service, pod: Pod): string {
  return (spec.ports ?? []).map((port) => resolvePort(port, pod)?.port).join();
}

/** What an endpoint says about its Pod, beside the address. */
export function describeBackend(
  service: Service,
  { metadata, spec }: Pod,
): Omit<EndpointAddress, 'ip'> {
  const targetRef = {
    kind: 'Pod',
    namespace: metadata.namespace,
    name: metadata.name,
    uid: metadata.uid,
  };
  const backend = { nodeName: spec.nodeName, targetRef };
  return spec.hostname && spec.subdomain === service.metadata.name
    ? { hostname: spec.hostname, ...backend }
    : backend;
}

/** A change of phase alone does not count, so a Pod that ends without ever being Ready stays listed. */
function affectsEndpoints(before: Pod, after: Pod): boolean {
  return (
    isTerminating(after) ||
    isReady(before) !== isReady(after) ||
    before.status.podIP !== after.status.podIP ||
    !deepEqual(before.metadata.labels, after.metadata.labels)
  );
}

/** Queues a Service when it changes, and when a Pod that it selects or selected does. */
export function watchBackends({ store }: World, queue: WorkQueue<Service>): void {
  store.on('Service', ({ after }) => queue.add(after));
  store.on('Pod', ({ before, after }) => {
    if (before && after && !affectsEndpoints(before, after)) return;
    for (const service of store.list('Service', (after ?? before)?.metadata.namespace)) {
      const selector = queue.has(service) ? undefined : selectorOf(service);
      if (selector && [before, after].some((pod) => pod && matches(selector, pod.metadata.labels)))
        queue.add(service);
    }
  });
}
