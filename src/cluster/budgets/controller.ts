// Keeps each PodDisruptionBudget's status current. It stops nothing itself: an eviction reads it.

import { formatSelector } from '../../selector/format.ts';
import type { LabelSelector } from '../../selector/structured.ts';
import { member, sortedEntries } from '../json.ts';
import type { Event, Pod, PodDisruptionBudget } from '../objects.ts';
import { controllerOf } from '../readers.ts';
import type { WorkQueue } from '../runtime/work-queue.ts';
import type { World } from '../runtime/world.ts';
import { asksOwners, type Tally } from './arithmetic.ts';
import { budgetSelector, tally, UnknownSize } from './count.ts';
import { budgetsOver, setBudgetStatus } from './status.ts';

/** As Go prints the struct. */
function printSelector({ matchLabels, matchExpressions = [] }: LabelSelector = {}): string {
  const labels = sortedEntries(matchLabels ?? {}).map(([key, value]) => `${key}: ${value},`);
  const expressions = matchExpressions.map(
    ({ key, operator, values = [] }) =>
      `LabelSelectorRequirement{Key:${key},Operator:${operator},Values:[${values.join(' ')}],},`,
  );
  return (
    `&LabelSelector{MatchLabels:map[string]string{${labels.join('')}},` +
    `MatchExpressions:[]LabelSelectorRequirement{${expressions.join('')}},}`
  );
}

function announce(
  { events }: World,
  budget: PodDisruptionBudget,
  ...[type, reason, message]: [Event['type'], string, string]
): void {
  events.recordFrom('controllermanager', budget, { type, reason, message });
}

function explain(world: World, budget: PodDisruptionBudget, pods: Pod[], counts: Tally): void {
  const { log } = world;
  const selector = budgetSelector(budget);
  const facts = {
    selector: formatSelector(selector ?? []) || '{}',
    selected: pods.length,
    expected: counts.expectedPods,
    healthy: counts.currentHealthy,
    desired: counts.desiredHealthy,
    allowed: counts.disruptionsAllowed,
  };
  if (!selector) log.recordOnce(budget, budget, 'budget-no-selector');
  else if (pods.length === 0) log.recordOnce(budget, budget, 'budget-selects-nothing', facts);
  else if (counts.expectedPods === 0) log.recordOnce(budget, budget, 'budget-expects-none', facts);
  else if (asksOwners(budget)) log.recordOnce(budget, budget, 'budget-counted-by-owners', facts);
  else log.recordOnce(budget, budget, 'budget-counted', facts);
}

function sync(world: World, budget: PodDisruptionBudget): void {
  const { namespace, generation } = budget.metadata;
  const selector = budgetSelector(budget);
  const pods = selector ? world.store.list('Pod', namespace, selector) : [];
  if (pods.length === 0) announce(world, budget, 'Normal', 'NoPods', 'No matching pods found');
  const counts = tally(world, budget, pods);
  if (asksOwners(budget) && !pods.every(controllerOf)) {
    const message =
      `Pods selected by this PodDisruptionBudget (selector: ${printSelector(budget.spec.selector)}) ` +
      'were found to be unmanaged. As a result, the status of the PDB cannot be calculated ' +
      'correctly, which may result in undefined behavior. To account for these pods please set ' +
      '".spec.minAvailable" field of the PDB to an integer value.';
    announce(world, budget, 'Warning', 'UnmanagedPods', message);
  }
  // An evicted Pod is terminating by now, so the eviction's note of it has served its purpose.
  const status = { ...counts, observedGeneration: generation, disruptedPods: undefined };
  setBudgetStatus(world, budget, status);
  explain(world, budget, pods, counts);
}

/** A budget that cannot count keeps its old numbers, and allows nothing. */
function failSafe(world: World, budget: PodDisruptionBudget, error: string): void {
  const message = `Failed to calculate the number of expected pods: ${error}`;
  announce(world, budget, 'Warning', 'CalculateExpectedPodCountFailed', message);
  setBudgetStatus(world, budget, { disruptionsAllowed: 0 }, error);
  world.log.recordOnce(budget, budget, 'budget-cannot-count', { error });
}

export function startBudgets(world: World): void {
  const { store, loop } = world;
  const queue: WorkQueue<PodDisruptionBudget> = loop.queue((budget) => {
    try {
      sync(world, budget);
    } catch (error) {
      if (!(error instanceof UnknownSize)) throw error;
      failSafe(world, budget, error.message);
    }
  });

  store.on('PodDisruptionBudget', ({ after }) => {
    if (!queue.isRunning) queue.add(after);
  });
  store.on('Pod', ({ before, after }) => {
    if (store.count('PodDisruptionBudget') === 0) return;
    for (const pod of [before, after]) {
      for (const budget of pod ? budgetsOver(store, pod) : []) queue.add(budget);
    }
  });
  for (const { id } of world.kinds.all.filter(({ scalable }) => scalable)) {
    store.on(id, ({ before, after }) => {
      if (!before) return;
      const isResized = member(before.spec, 'replicas') !== member(after?.spec, 'replicas');
      if (!isResized && before.metadata.ownerReferences === after?.metadata.ownerReferences) return;
      const budgets = store.list('PodDisruptionBudget', before.metadata.namespace);
      for (const budget of budgets.filter(asksOwners)) queue.add(budget);
    });
  }
}
