import { fromLabelSelector } from '../../selector/structured.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import type { Notes } from '../notes.ts';
import { unmatchedBeside } from './unmatched.ts';

/** A NetworkPolicy's `podSelector` matches no Pod or template. */
export function* policySelectsNothing(inventory: Inventory, notes: Notes): Iterable<Finding> {
  for (const subject of inventory.namespaces.flatMap(({ policies }) => policies)) {
    const selector = fromLabelSelector(subject.selector);
    // An empty selector is there for whatever comes later, and an operator knows its own Pods.
    if (selector.length === 0 || subject.controller) continue;
    const found = unmatchedBeside(subject, selector, inventory, notes);
    if (!found) continue;
    yield {
      rule: 'policy-selects-nothing',
      reason: 'policy-unmatched',
      severity: 'warning',
      subject,
      ...found,
    };
  }
}
