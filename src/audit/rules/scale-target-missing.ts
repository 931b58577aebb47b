import { groupOf } from '../../cluster/kind-id.ts';
import { templateCarrier, type Carrier } from '../carriers.ts';
import { titleOf, type AutoscalerEntry, type WorkloadEntry } from '../entries.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import type { Namespace } from '../namespace.ts';
import { likeness, SLIP_LIKENESS } from '../near-miss.ts';
import type { Notes } from '../notes.ts';
import { templateNamedLike } from './rule.ts';
import { isMeantForInput, noteUnchecked } from './unmatched.ts';

/** The built-in kinds that can be scaled, with the group in which the autoscaler must look. */
const API_VERSIONS = new Map([
  ['Deployment', 'apps/v1'],
  ['StatefulSet', 'apps/v1'],
  ['ReplicaSet', 'apps/v1'],
  ['ReplicationController', 'v1'],
]);

type Fault = Pick<Finding, 'reason' | 'facts' | 'carriers'>;

function wrongGroup(
  { target }: AutoscalerEntry,
  found: WorkloadEntry,
  namespace: Namespace,
): Fault | undefined {
  const apiVersion = found.isBuiltIn ? API_VERSIONS.get(found.kind) : undefined;
  if (!apiVersion || groupOf(apiVersion) === target.group) return undefined;
  const facts = { target: titleOf(target), apiVersion };
  return { reason: 'target-group', facts, carriers: [templateCarrier(found, namespace.owners)] };
}

/** Whether the target would be in the input. Any custom resource may be scalable, and few are kept. */
function isSure(
  scaler: AutoscalerEntry,
  near: Carrier | undefined,
  namespace: Namespace,
  inventory: Inventory,
): boolean {
  const { kind, name, group } = scaler.target;
  if (!group.includes('.')) {
    const other = near?.source.name ?? '';
    const isLike = [name, scaler.name].some((one) => likeness(one, other) >= SLIP_LIKENESS);
    const isRelated = isLike || namespace.written.length === 1;
    return (
      isMeantForInput(scaler, { isRelated }, inventory) &&
      inventory.showsPodsOf(namespace.name, scaler)
    );
  }
  const isKindShown = namespace.controllers.some((one) => one.kind === kind && !one.isBuiltIn);
  const hasNamesake = namespace.declared.some(
    (one) => one.name === name && !one.controller && one.replicas !== 0,
  );
  return isKindShown || hasNamesake;
}

function faultOf(
  scaler: AutoscalerEntry,
  namespace: Namespace,
  inventory: Inventory,
  notes: Notes,
): Fault | undefined {
  const found = namespace.owners.named(scaler.target);
  if (found) return found.type === 'workload' ? wrongGroup(scaler, found, namespace) : undefined;

  const target = titleOf(scaler.target);
  const near = templateNamedLike(scaler.target.name, namespace);
  const abroad =
    near?.source.name === scaler.target.name ? undefined : inventory.workloadNamed(scaler.target);
  const home = abroad && inventory.namespace(abroad.namespace);
  if (!(abroad && scaler.uid === undefined) && !isSure(scaler, near, namespace, inventory)) {
    noteUnchecked(scaler, notes);
    return undefined;
  }
  if (abroad && home) {
    const carriers = [templateCarrier(abroad, home.owners)];
    return { reason: 'target-other-namespace', facts: { target, namespace: home.name }, carriers };
  }
  if (!near) return { reason: 'target-nothing-near', facts: { target }, carriers: [] };
  return {
    reason: 'target-missing',
    facts: { target, nearest: titleOf(near.source) },
    carriers: [near],
  };
}

/** The object that a HorizontalPodAutoscaler is to scale does not exist. */
export function* scaleTargetMissing(inventory: Inventory, notes: Notes): Iterable<Finding> {
  for (const namespace of inventory.namespaces) {
    for (const subject of namespace.autoscalers) {
      if (subject.kind !== 'HorizontalPodAutoscaler') continue;
      const fault = faultOf(subject, namespace, inventory, notes);
      if (!fault) continue;
      yield { rule: 'scale-target-missing', severity: 'warning', subject, labels: [], ...fault };
    }
  }
}
