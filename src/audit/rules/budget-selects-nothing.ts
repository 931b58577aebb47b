import { fromLabelSelector } from '../../selector/structured.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import type { Notes } from '../notes.ts';
import { templateNamedLike } from './rule.ts';
import { unmatchedBeside } from './unmatched.ts';

/** A PodDisruptionBudget matches no Pod or template. An empty selector matches all, and an absent one none. */
export function* budgetSelectsNothing(inventory: Inventory, notes: Notes): Iterable<Finding> {
  for (const subject of inventory.namespaces.flatMap(({ budgets }) => budgets)) {
    // Some operators keep a budget ready for Pods that they label only now and then.
    if (subject.controller) continue;
    const about = { rule: 'budget-selects-nothing', severity: 'warning', subject } as const;
    if (!subject.selector) {
      const namespace = inventory.namespace(subject.namespace);
      const near = namespace && templateNamedLike(subject.name, namespace);
      const carriers = near ? [near] : [];
      yield { ...about, reason: 'budget-no-selector', facts: {}, labels: [], carriers };
      continue;
    }
    const selector = fromLabelSelector(subject.selector);
    const found = selector.length > 0 && unmatchedBeside(subject, selector, inventory, notes);
    if (found) yield { ...about, reason: 'budget-unmatched', ...found };
  }
}
