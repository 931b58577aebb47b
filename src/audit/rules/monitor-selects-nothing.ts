import { matches } from '../../selector/match.ts';
import type { Labels, Selector } from '../../selector/requirement.ts';
import { fromLabels, fromLabelSelector } from '../../selector/structured.ts';
import type { MonitorEntry, ServiceEntry } from '../entries.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import type { Candidate, NearMiss } from '../near-miss.ts';
import type { Notes } from '../notes.ts';
import { isMeantForInput, noteUnchecked, unmatched, type Unmatched } from './unmatched.ts';

/** The labels of the Services that a cluster, or Prometheus's operator, makes by itself. */
const PLATFORM_SERVICES: readonly Labels[] = [
  { component: 'apiserver', provider: 'kubernetes' },
  { 'k8s-app': 'kube-dns' },
  { 'k8s-app': 'kubelet', 'app.kubernetes.io/name': 'kubelet' },
  { 'operated-prometheus': 'true' },
  { 'operated-alertmanager': 'true' },
];

function scopeOf({ namespace, namespaces }: MonitorEntry): readonly string[] | 'any' {
  return namespaces.length > 0 ? namespaces : [namespace];
}

function isInScope(monitor: MonitorEntry, { source }: Candidate): boolean {
  const scope = scopeOf(monitor);
  if (scope === 'any' || scope.includes(source.namespace)) return true;
  // What has no namespace yet may be installed in the one that the monitor names.
  return monitor.namespaces.length > 0 && source.isMovable;
}

/** Whether what the monitor looks for would be in the input. */
function isSure(monitor: MonitorEntry, miss: NearMiss, inventory: Inventory): boolean {
  const scope = scopeOf(monitor);
  const isDump = monitor.uid !== undefined;
  if (
    isDump &&
    monitor.kind === 'ServiceMonitor' &&
    !inventory.coverage.lists('Service', monitor)
  ) {
    return false;
  }
  if (miss.kind === 'other-namespace' || miss.differsByCase) return true;
  if (scope === 'any') return miss.candidate?.name === monitor.name;
  if (!isMeantForInput(monitor, miss, inventory)) return false;
  return scope.every((namespace) => inventory.showsPodsOf(namespace, monitor));
}

function serviceFor({ source, labels }: Candidate, inventory: Inventory): ServiceEntry | undefined {
  return inventory.namespace(source.namespace)?.services.find(({ selector }) => {
    const requirements = fromLabels(selector);
    return requirements.length > 0 && matches(requirements, labels);
  });
}

function faultOf(
  monitor: MonitorEntry,
  selector: Selector,
  inventory: Inventory,
  notes: Notes,
): (Unmatched & Pick<Finding, 'reason' | 'related'>) | undefined {
  const isOfServices = monitor.kind === 'ServiceMonitor';
  const candidates = isOfServices ? inventory.services : inventory.pods;
  const inScope = (candidate: Candidate): boolean => isInScope(monitor, candidate);
  if (candidates.matching(selector).some(inScope)) return undefined;
  if (isOfServices && PLATFORM_SERVICES.some((labels) => matches(selector, labels)))
    return undefined;

  const scope = scopeOf(monitor);
  const isAtHome = scope === 'any' || scope.includes(monitor.namespace) || monitor.isMovable;
  const namespace = isAtHome ? monitor.namespace : (scope[0] ?? '');
  const pods = isOfServices ? inventory.pods.matching(selector).find(inScope) : undefined;
  const selectsPods = pods !== undefined;
  const meant = (pods && serviceFor(pods, inventory)) ?? { namespace, name: monitor.name };
  const miss = candidates.nearest(meant, selector);
  if (!isSure(monitor, miss, inventory) && !(selectsPods && monitor.uid === undefined)) {
    noteUnchecked(monitor, notes);
    return undefined;
  }

  const found = unmatched(selector, miss);
  if (!isOfServices) return { ...found, reason: 'pod-monitor' };
  const nearest = miss.candidate?.source;
  const related = nearest?.type === 'service' ? [nearest] : [];
  return { ...found, related, reason: selectsPods ? 'monitor-by-pod-labels' : 'service-monitor' };
}

/** A ServiceMonitor matches no Service, or a PodMonitor no Pod, in the namespaces where it looks. */
export function* monitorSelectsNothing(inventory: Inventory, notes: Notes): Iterable<Finding> {
  for (const subject of inventory.namespaces.flatMap(({ monitors }) => monitors)) {
    const selector = fromLabelSelector(subject.selector);
    if (selector.length === 0 || subject.controller) continue;
    const fault = faultOf(subject, selector, inventory, notes);
    if (fault) yield { rule: 'monitor-selects-nothing', severity: 'warning', subject, ...fault };
  }
}
