import type { Endpoints, Job, Pod, Service } from '../../cluster/objects.ts';
import { conditionOf, isFinished, isTerminating } from '../../cluster/readers.ts';
import { formatSelector } from '../../selector/format.ts';
import type { Labels } from '../../selector/requirement.ts';
import { fromLabels, fromLabelSelector, type LabelSelector } from '../../selector/structured.ts';

export const NONE = '<none>';
export const UNSET = '<unset>';
const SHOWN_OF_A_LIST = 3;

export function formatLabels(labels: Labels | undefined): string {
  return formatSelector(fromLabels(labels)) || NONE;
}

export function formatLabelSelector(selector: LabelSelector | undefined): string {
  return formatSelector(fromLabelSelector(selector ?? {})) || NONE;
}

/** As in `a,b,c + 2 more...`. */
export function abbreviate(items: readonly string[], empty: string): string {
  const shown = items.slice(0, SHOWN_OF_A_LIST).join(',') || empty;
  return items.length > SHOWN_OF_A_LIST
    ? `${shown} + ${items.length - SHOWN_OF_A_LIST} more...`
    : shown;
}

export function podStatus(pod: Pod): string {
  if (isTerminating(pod) && !isFinished(pod)) return 'Terminating';
  if (conditionOf(pod, 'PodScheduled')?.reason === 'SchedulingGated') return 'SchedulingGated';
  const reasons = (pod.status.containerStatuses ?? []).map(
    ({ state }) => state.waiting?.reason ?? state.terminated?.reason,
  );
  return reasons.find((reason) => reason !== undefined) ?? pod.status.reason ?? pod.status.phase;
}

export function jobStatus(job: Job): string {
  const holds = (type: string): boolean => conditionOf(job, type)?.status === 'True';
  const finished = ['Complete', 'Failed'].find(holds);
  if (finished) return finished;
  if (isTerminating(job)) return 'Terminating';
  return ['Suspended', 'FailureTarget', 'SuccessCriteriaMet'].find(holds) ?? 'Running';
}

export function externalAddresses({ spec, status }: Service): string {
  if (spec.type === 'ExternalName') return spec.externalName ?? '';
  const balancers = (status.loadBalancer.ingress ?? []).map(({ ip, hostname }) => ip ?? hostname);
  const addresses = [...balancers, ...(spec.externalIPs ?? [])].join(',');
  return addresses || (spec.type === 'LoadBalancer' ? '<pending>' : NONE);
}

export function endpointAddresses({ subsets = [] }: Endpoints): string {
  const addresses = subsets.flatMap(({ addresses: ready = [], ports }) => {
    const suffixes = ports?.map(({ port }) => `:${port ?? ''}`) ?? [''];
    return suffixes.flatMap((suffix) => ready.map(({ ip }) => ip + suffix));
  });
  return abbreviate(addresses, subsets.length === 0 ? NONE : '');
}
