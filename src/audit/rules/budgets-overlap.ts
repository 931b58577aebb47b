import { fromLabelSelector } from '../../selector/structured.ts';
import { namesOf } from '../facts.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import { bySelectedTemplate, chipsOf, firstOf } from './rule.ts';

/** The API server refuses to evict a Pod that more than one budget selects. */
export function* budgetsOverlap({ namespaces }: Inventory): Iterable<Finding> {
  for (const namespace of namespaces) {
    if (namespace.budgets.length < 2) continue;
    const covering = bySelectedTemplate(namespace.budgets, (one) => namespace.coveredBy(one));

    for (const subject of namespace.declared) {
      const groups = covering.get(subject) ?? [];
      const count = groups.reduce((sum, group) => sum + group.length, 0);
      if (count < 2) continue;
      const related = firstOf(groups);
      const labels = related.flatMap(({ selector }) => chipsOf(fromLabelSelector(selector ?? {})));
      yield {
        rule: 'budgets-overlap',
        reason: 'budgets-overlap',
        severity: 'error',
        subject,
        facts: { budgets: namesOf(related, ({ name }) => name, count) },
        labels: [...new Set(labels)],
        carriers: [],
        related,
      };
    }
  }
}
