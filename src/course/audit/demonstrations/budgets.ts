import type { Carrier } from '../../../audit/carriers.ts';
import type { BudgetEntry, WorkloadEntry } from '../../../audit/entries.ts';
import type { Finding } from '../../../audit/finding.ts';
import { autoscalerManifest, budgetManifest } from '../model-attachments.ts';
import { workloadManifest, type Settings } from '../model-manifests.ts';
import { castOf, columns, together, type Demonstration } from './demonstration.ts';

/** More would make the link slow to open. */
const MAX_MODEL_PODS = 30;

const COUNTS = columns('pdb -A', {
  NAME: '.metadata.name',
  HEALTHY: '.status.currentHealthy',
  DESIRED: '.status.desiredHealthy',
  ALLOWED: '.status.disruptionsAllowed',
});

function showStrictBudget(finding: Finding, budget: BudgetEntry): Demonstration | undefined {
  const { facts, related = [] } = finding;
  if (Number(facts.count) > MAX_MODEL_PODS) return undefined;
  const autoscalers = related.filter((one) => one.type === 'autoscaler');

  function trueSize({ source }: Carrier): Settings {
    if (facts.count === undefined || source.type !== 'workload') return {};
    const autoscaler = autoscalers.find(({ target }) => target.name === source.name);
    return { spec: { replicas: autoscaler?.minReplicas ?? source.replicas ?? 1 } };
  }
  const others = [...castOf(finding, trueSize), ...autoscalers.map(autoscalerManifest)];
  return { manifests: [...others, budgetManifest(budget)], look: 'none-allowed', command: COUNTS };
}

export function showBudget(finding: Finding, budget: BudgetEntry): Demonstration | undefined {
  const { rule, carriers } = finding;
  if (carriers.length === 0) return undefined;
  if (rule === 'budget-allows-no-eviction') return showStrictBudget(finding, budget);
  return {
    ...together(finding, budgetManifest(budget)),
    look: rule === 'budget-selects-nothing' ? 'none-counted' : 'all-counted',
    command: COUNTS,
  };
}

export function showTwoBudgets(
  { related = [] }: Finding,
  workload: WorkloadEntry,
): Demonstration | undefined {
  // A drain passes over a DaemonSet's Pods.
  if (workload.kind === 'DaemonSet') return undefined;
  const budgets = related.filter((one) => one.type === 'budget').map(budgetManifest);
  return {
    manifests: [workloadManifest(workload), ...budgets],
    look: 'two-budgets',
    command: 'kubectl drain node-1 --dry-run=server --timeout=10s',
  };
}
