// Whether a Pod may run on a node. The scheduler and the DaemonSet controller both ask.

import { formatSelector } from '../../selector/format.ts';
import { matches } from '../../selector/match.ts';
import type { Labels, Operator } from '../../selector/requirement.ts';
import { fromLabels, OPERATORS_BY_NAME } from '../../selector/structured.ts';
import type { Facts, Reason } from '../decision.ts';
import type {
  Node,
  NodeSelectorRequirement,
  NodeSelectorTerm,
  PodSpec,
  Taint,
  Toleration,
} from '../objects.ts';

export interface Obstacle {
  readonly reason: Reason;
  readonly facts: Facts;
  /** In the scheduler's words. */
  readonly message: string;
  /** Whether it also rules out a Pod that is already running. */
  readonly evicts: boolean;
}

/** A node selector also compares numbers. */
const OPERATORS = new Map<string, Operator>([...OPERATORS_BY_NAME, ['Gt', '>'], ['Lt', '<']]);
const CORDON: Taint = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };
const NO_MATCH = "didn't match Pod's node affinity/selector";

function meets(
  requirements: NodeSelectorRequirement[] | undefined,
  labels: Labels | undefined,
): boolean {
  return (requirements ?? []).every(({ key, operator: name, values = [] }) => {
    const operator = OPERATORS.get(name);
    return operator && matches([{ key, operator, values }], labels);
  });
}

function fitsTerm(
  { matchExpressions, matchFields }: NodeSelectorTerm,
  { metadata }: Node,
): boolean {
  if (!matchExpressions && !matchFields) return false;
  return (
    meets(matchExpressions, metadata.labels) &&
    meets(matchFields, { 'metadata.name': metadata.name })
  );
}

function tolerates(tolerations: Toleration[] | undefined, taint: Taint): boolean {
  return (tolerations ?? []).some(
    ({ key = taint.key, effect = taint.effect, operator, value }) =>
      key === taint.key &&
      effect === taint.effect &&
      (operator === 'Exists' || value === taint.value),
  );
}

/** All that keeps a Pod off a node, in the order in which the scheduler checks. */
export function obstaclesTo(spec: PodSpec, node: Node): Obstacle[] {
  const obstacles: Obstacle[] = [];
  const add = (reason: Reason, message: string, evicts: boolean, facts?: Facts): void => {
    obstacles.push({ reason, message, evicts, facts: { node: node.metadata.name, ...facts } });
  };

  if (node.spec.unschedulable && !tolerates(spec.tolerations, CORDON))
    add('node-cordoned', 'were unschedulable', false);
  for (const taint of node.spec.taints ?? []) {
    if (taint.effect === 'PreferNoSchedule' || tolerates(spec.tolerations, taint)) continue;
    const message = `had untolerated taint {${taint.key}: ${taint.value ?? ''}}`;
    add('node-tainted', message, taint.effect === 'NoExecute', { taint: taint.key });
  }

  const selector = spec.nodeSelector && fromLabels(spec.nodeSelector);
  if (selector && !matches(selector, node.metadata.labels)) {
    add('node-not-selected', NO_MATCH, true, { selector: formatSelector(selector) });
  }
  const required = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
  if (required && !required.nodeSelectorTerms?.some((term) => fitsTerm(term, node)))
    add('node-affinity', NO_MATCH, true);
  return obstacles;
}
