// Spreads endpoints over EndpointSlices, changing as few of the existing ones as it can.

import type { Labels } from '../../../selector/requirement.ts';
import { fromLabels } from '../../../selector/structured.ts';
import { deepEqual, unlessEmpty } from '../../json.ts';
import type { Endpoint, EndpointPort, EndpointSlice, KubeObject } from '../../objects.ts';
import { controllerOf, isTerminating } from '../../readers.ts';
import type { World } from '../../runtime/world.ts';
import type { Draft } from '../../server/registry.ts';
import { SERVICE_NAME_LABEL } from '../../well-known.ts';
import { controllerReference } from '../ownership.ts';
import { publish } from './publish.ts';

const MANAGER_LABEL = 'endpointslice.kubernetes.io/managed-by';

/** Endpoints that can share a slice, because they have the same kind of address and ports. */
export interface Group {
  readonly addressType: string;
  readonly ports: EndpointPort[];
  readonly endpoints: Endpoint[];
}

export interface SliceOwner {
  readonly object: KubeObject;
  readonly manager: string;
  readonly labels: Labels | undefined;
  readonly capacity: number;
}

/** What a slice holds, and which of those endpoints may have changed or gone. */
export interface Contents {
  readonly listed: readonly Endpoint[];
  readonly stale: readonly Endpoint[];
}

interface Plan extends Group {
  readonly existing?: EndpointSlice;
  readonly isChanged: boolean;
}

function ownLabels({ object, manager }: SliceOwner): Labels {
  return { [SERVICE_NAME_LABEL]: object.metadata.name, [MANAGER_LABEL]: manager };
}

function identityOf({ targetRef, addresses }: Endpoint): string {
  return targetRef?.uid ?? addresses.join();
}

export function slicesOf({ store }: World, owner: SliceOwner): EndpointSlice[] {
  const slices = store.list(
    'EndpointSlice',
    owner.object.metadata.namespace,
    fromLabels(ownLabels(owner)),
  );
  return slices.filter((slice) => !isTerminating(slice));
}

export function allStale({ endpoints }: EndpointSlice): Contents {
  return { listed: endpoints ?? [], stale: endpoints ?? [] };
}

function planGroup(group: Group, slices: [EndpointSlice, Contents][], capacity: number): Plan[] {
  const unplaced = new Map(group.endpoints.map((endpoint) => [identityOf(endpoint), endpoint]));
  const plans = slices.map(([existing, { listed, stale }]): Plan => {
    const endpoints = [...listed];
    for (const former of stale) {
      const wanted = unplaced.get(identityOf(former));
      unplaced.delete(identityOf(former));
      if (wanted) endpoints[endpoints.indexOf(former)] = wanted;
      else endpoints.splice(endpoints.indexOf(former), 1);
    }
    return {
      ...group,
      existing,
      endpoints,
      isChanged: !deepEqual(endpoints, existing.endpoints ?? []),
    };
  });

  // Slices that must be written anyway are filled first, the fullest first.
  const waiting = [...unplaced.values()];
  const fullestFirst = plans.toSorted(
    (left, right) => right.endpoints.length - left.endpoints.length,
  );
  for (const { endpoints, isChanged } of fullestFirst) {
    if (isChanged && endpoints.length > 0)
      endpoints.push(...waiting.splice(0, capacity - endpoints.length));
  }
  for (let start = 0; start < waiting.length; start += capacity) {
    const batch = waiting.slice(start, start + capacity);
    const roomy = fullestFirst.find(({ endpoints }) => endpoints.length + batch.length <= capacity);
    if (roomy) roomy.endpoints.push(...batch);
    else plans.push({ ...group, endpoints: batch, isChanged: true });
  }
  return plans.filter(({ endpoints }) => endpoints.length > 0);
}

function write(
  world: World,
  owner: SliceOwner,
  { addressType, ports, endpoints }: Group,
  existing: EndpointSlice | undefined,
): EndpointSlice {
  const { name, namespace } = owner.object.metadata;
  const labels = { ...owner.labels, ...ownLabels(owner) };
  const slice: Draft<EndpointSlice> = {
    apiVersion: 'discovery.k8s.io/v1',
    kind: 'EndpointSlice',
    metadata: {
      generateName: `${name}-`,
      namespace,
      labels,
      ownerReferences: [controllerReference(owner.object)],
    },
    addressType,
    ports: unlessEmpty(ports) ?? null,
    endpoints: unlessEmpty(endpoints) ?? null,
  };
  return publish(world, slice, existing);
}

/** An empty slice with the right labels is good enough, whoever owns it. */
function isLonePlaceholder([slice, ...others]: EndpointSlice[], owner: SliceOwner): boolean {
  if (!slice || others.length > 0 || slice.endpoints || slice.ports) return false;
  return deepEqual(slice.metadata.labels, { ...owner.labels, ...ownLabels(owner) });
}

/**
 * Gives the slices that it has seen to, each with the endpoints that it is meant to hold.
 * @param placeholder The slice that stands when there are no endpoints at all.
 * @param open For groups that have only the endpoints that changed: the slices to see to.
 */
export function reconcileSlices(
  world: World,
  owner: SliceOwner,
  groups: Group[],
  placeholder?: Group,
  open?: ReadonlyMap<EndpointSlice, Contents>,
): Map<EndpointSlice, Endpoint[]> {
  const outcome = new Map<EndpointSlice, Endpoint[]>();
  const found = slicesOf(world, owner);
  if (placeholder && groups.length === 0 && isLonePlaceholder(found, owner)) return outcome;

  const slices = new Map(open ?? found.map((slice) => [slice, allStale(slice)]));
  for (const slice of slices.keys()) {
    // One that an earlier owner of the same name left behind is not taken over.
    if (controllerOf(slice)?.uid === owner.object.metadata.uid) continue;
    slices.delete(slice);
    world.registry.delete(slice);
  }

  const plans = groups.flatMap((group) => {
    const alike = [...slices].filter(
      ([{ addressType, ports }]) =>
        addressType === group.addressType && deepEqual(ports ?? [], group.ports),
    );
    return planGroup(group, alike, owner.capacity);
  });
  if (groups.length === 0 && placeholder) plans.push({ ...placeholder, isChanged: true });

  // A slice that is no longer needed is reused before a new one is made.
  const spare = new Set(slices.keys());
  for (const { existing } of plans) if (existing) spare.delete(existing);
  for (const plan of plans) {
    const slice =
      plan.existing ?? [...spare].find(({ addressType }) => addressType === plan.addressType);
    if (slice) spare.delete(slice);
    if (slice ?? !isTerminating(owner.object))
      outcome.set(write(world, owner, plan, slice), plan.endpoints);
  }
  for (const slice of spare) world.registry.delete(slice);
  return outcome;
}
