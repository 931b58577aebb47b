import { asksOwners, tallyOf } from '../../cluster/budgets/arithmetic.ts';
import { fromLabelSelector } from '../../selector/structured.ts';
import { picksByAddedLabel } from '../added-labels.ts';
import { isBatch, titleOf } from '../entries.ts';
import type { AutoscalerEntry, BudgetEntry, Named } from '../entries.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import type { Namespace, Selection } from '../namespace.ts';
import { chipsOf, firstWorkloads } from './rule.ts';

/** More Pods than a cluster can have. */
const ANY_SIZE = 1_000_000;

type Fault = Pick<Finding, 'reason' | 'facts' | 'related'>;

interface Size {
  readonly replicas: number;
  /** The autoscaler whose minimum this is. */
  readonly autoscaler?: AutoscalerEntry | undefined;
}

function hasNoScale(workload: Named): boolean {
  return isBatch(workload) || workload.kind === 'DaemonSet';
}

function sizeOf(workload: Named, namespace: Namespace): Size | undefined {
  const entry = namespace.owners.named(workload);
  if (entry?.type !== 'workload' || hasNoScale(entry)) return undefined;
  const autoscaler = namespace.autoscalerOf(entry);
  // A dump has the count that the autoscaler chose. An autoscaler leaves a workload at zero alone.
  const isAtMinimum = entry.uid === undefined || entry.replicas === autoscaler?.minReplicas;
  if (autoscaler && isAtMinimum && entry.replicas !== 0) {
    return { replicas: autoscaler.minReplicas, autoscaler };
  }
  const replicas = entry.replicas ?? (entry.isBuiltIn ? 1 : undefined);
  return replicas === undefined ? undefined : { replicas };
}

/** Nothing if the input does not say how many Pods there will be. */
function totalSize(
  { bare, byWorkload, templates }: Selection,
  namespace: Namespace,
): Size | undefined {
  if (bare.length > 0 || templates.size < byWorkload.size) return undefined;
  let total: Size = { replicas: 0 };
  for (const workload of byWorkload.keys()) {
    const size = sizeOf(workload, namespace);
    if (!size) return undefined;
    const { replicas, autoscaler = total.autoscaler } = size;
    total = { replicas: total.replicas + replicas, autoscaler };
  }
  return total;
}

function faultOf(
  budget: BudgetEntry,
  isUnscalable: boolean,
  size: Size | undefined,
): Fault | undefined {
  if (size?.replicas === 0) return undefined;
  const field = budget.maxUnavailable === undefined ? 'minAvailable' : 'maxUnavailable';
  if (budget[field] === undefined) return { reason: 'budget-no-amount', facts: {} };

  const amount = `${field}: ${budget[field]}`;
  const allowsOne = (pods: number): boolean => tallyOf(budget, pods, pods).disruptionsAllowed > 0;
  if (isUnscalable && asksOwners({ spec: budget })) {
    return { reason: 'budget-cannot-count', facts: { amount } };
  }
  if (!allowsOne(ANY_SIZE)) return { reason: 'budget-forbids-all', facts: { amount } };
  if (!size || allowsOne(size.replicas)) return undefined;

  const { replicas: count, autoscaler } = size;
  if (!autoscaler) return { reason: 'budget-needs-all', facts: { amount, count } };
  const facts = { amount, count, autoscaler: titleOf(autoscaler) };
  return { reason: 'budget-needs-minimum', facts, related: [autoscaler] };
}

/** A PodDisruptionBudget allows no eviction even when every Pod is healthy. */
export function* budgetAllowsNoEviction({ namespaces }: Inventory): Iterable<Finding> {
  for (const namespace of namespaces) {
    // An operator blocks evictions on purpose, and moves its Pods in its own way.
    const written = namespace.budgets.filter(({ controller }) => !controller);
    for (const [selection, budgets] of Map.groupBy(written, (one) => namespace.coveredBy(one))) {
      const { byWorkload } = selection;
      if (byWorkload.size === 0) continue;
      const isUnscalable = [...byWorkload.keys()].every(hasNoScale);
      const size = totalSize(selection, namespace);

      for (const subject of budgets) {
        const selector = fromLabelSelector(subject.selector ?? {});
        const fault = faultOf(
          subject,
          isUnscalable,
          picksByAddedLabel(selector) ? undefined : size,
        );
        if (!fault) continue;
        const { workloads, carriers } = firstWorkloads(byWorkload);
        yield {
          rule: 'budget-allows-no-eviction',
          severity: 'warning',
          subject,
          labels: chipsOf(selector),
          carriers,
          ...fault,
          facts: { ...fault.facts, workloads },
        };
      }
    }
  }
}
