import { isBatch, type WorkloadEntry } from '../../../audit/entries.ts';
import type { Finding } from '../../../audit/finding.ts';
import { toLabelSelector } from '../../../selector/structured.ts';
import { workloadManifest } from '../model-manifests.ts';
import {
  castOf,
  columns,
  elsewhereOf,
  RECREATE,
  together,
  type Demonstration,
} from './demonstration.ts';

const topologyKey = 'kubernetes.io/hostname';
const FIRST_NODE = { matchExpressions: [{ key: topologyKey, operator: 'In', values: ['node-1'] }] };

/** Stands for whatever makes one node the best. Without it, the scheduler spreads Pods by itself. */
const nodeAffinity = {
  preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 100, preference: FIRST_NODE }],
};

const PLACES = { NAME: '.metadata.name', STATUS: '.status.phase', NODE: '.spec.nodeName' };
const ALL_PODS = 'pods -A --field-selector metadata.namespace!=kube-system';

/** The rule at fault, as a requirement on nodes, so that its effect is certain. */
function ruleOf({ reason, facts, selector }: Finding): object | undefined {
  const term = { topologyKey, labelSelector: selector && toLabelSelector(selector) };
  const required = { requiredDuringSchedulingIgnoredDuringExecution: [term] };
  if (reason === 'affinity-required') return { affinity: { podAffinity: required } };
  if (reason === 'anti-affinity' || facts.field === 'podAntiAffinity') {
    return { affinity: { podAntiAffinity: required, nodeAffinity } };
  }
  if (reason !== 'spread' && facts.field !== 'topologySpreadConstraints') return undefined;
  const constraint = { maxSkew: 1, whenUnsatisfiable: 'DoNotSchedule', ...term };
  return { topologySpreadConstraints: [constraint], affinity: { nodeAffinity } };
}

export function showPlacement(
  finding: Finding,
  workload: WorkloadEntry,
): Demonstration | undefined {
  const podSpec = ruleOf(finding);
  const isPending = finding.reason === 'affinity-required';
  // A DaemonSet has one Pod on each node, whatever its rules say.
  if (!podSpec || (workload.kind === 'DaemonSet' && !isPending)) return undefined;

  const spec = isPending ? {} : { [isBatch(workload) ? 'parallelism' : 'replicas']: 2 };
  const own = workloadManifest(workload, { spec, podSpec });
  const others = castOf(finding, () => ({ podSpec: { affinity: { nodeAffinity } } })).filter(
    ({ kind, metadata }) => kind !== own.kind || metadata.name !== own.metadata.name,
  );
  return {
    redo: RECREATE,
    ...together(finding, own, others),
    nodes: 2,
    look: isPending ? 'pending' : 'one-node',
    command: columns(elsewhereOf(finding) ? ALL_PODS : 'pods', PLACES),
  };
}
