import { formatSelector } from '../../../selector/format.ts';
import { labelValue } from '../../../selector/requirement.ts';
import { fromLabels } from '../../../selector/structured.ts';
import type { EndpointSlice, Service } from '../../objects.ts';
import { isTerminating } from '../../readers.ts';
import type { World } from '../../runtime/world.ts';
import { SERVICE_NAME_LABEL } from '../../well-known.ts';
import { seeDeletionsFirst } from '../deletions.ts';
import { watchBackends } from './backends.ts';
import { Listing } from './listing.ts';
import { inheritedLabels } from './publish.ts';
import { recordAddressless, recordRouting } from './routing-decisions.ts';
import { Selections, type Selection } from './selection.ts';
import { reconcileSlices, slicesOf, type Group, type SliceOwner } from './slices.ts';

const MANAGER = 'endpointslice-controller.k8s.io';
const CAPACITY = 100;
const PLACEHOLDER: Group = { addressType: 'IPv4', ports: [], endpoints: [] };

function route(
  world: World,
  service: Service,
  owner: SliceOwner,
  slices: EndpointSlice[],
  { changed, pods, memory: listing }: Selection<Listing>,
): void {
  const open = listing.remove(changed, slices, CAPACITY);
  const groups = listing.add(world, service, pods);
  listing.remember(reconcileSlices(world, owner, groups, PLACEHOLDER, open));
  recordRouting(
    world,
    service,
    [...open.values()].flatMap(({ stale }) => stale),
    groups.flatMap(({ endpoints }) => endpoints),
  );
}

function sync(world: World, selections: Selections<Listing>, service: Service): void {
  const owner: SliceOwner = {
    object: service,
    manager: MANAGER,
    labels: inheritedLabels(service),
    capacity: CAPACITY,
  };
  const slices = slicesOf(world, owner);
  const selection = selections.take(service);
  if (!selection) {
    const idle = service.spec.type === 'ExternalName' ? 'external-name' : 'no-selector';
    world.log.recordOnce(service, service, slices.length > 0 ? 'slices-frozen' : idle);
    return;
  }

  // Endpoints may be left without a slice: a write can be refused, and a terminating Service gets
  // no new slices. The next sync then starts afresh.
  let isComplete = false;
  try {
    route(world, service, owner, slices, selection);
    isComplete = !isTerminating(service);
  } finally {
    if (!isComplete) selections.followed.delete(service.metadata.uid);
  }
  for (const pod of selection.pods) recordAddressless(world, service, pod);

  const { selector } = service.spec;
  if (selection.size > 0) world.log.enter(service, service, '');
  else
    world.log.recordOnce(service, service, 'selects-nothing', {
      selector: formatSelector(fromLabels(selector)),
    });
}

export function startEndpointSlices(world: World): void {
  const { store, loop } = world;
  const selections = new Selections(world, () => new Listing());
  const queue = loop.queue<Service>((service) => sync(world, selections, service));
  watchBackends(world, queue);
  seeDeletionsFirst(world, queue, 'Service');
  // An endpoint has its node's zone.
  store.on('Node', () => selections.followed.clear());

  const serviceOf = (slice: EndpointSlice | undefined): Service | undefined => {
    const name = labelValue(slice?.metadata.labels, SERVICE_NAME_LABEL);
    return name ? store.get('Service', slice?.metadata.namespace, name) : undefined;
  };
  // Someone else's change to a slice is put right.
  store.on('EndpointSlice', ({ before, after }) => {
    if (queue.isRunning) return;
    for (const slice of [before, after]) selections.followed.delete(serviceOf(slice)?.metadata.uid);
    queue.add(serviceOf(before));
  });
}
