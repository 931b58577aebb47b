import { labelValue } from '../../selector/requirement.ts';
import { fromLabelSelector } from '../../selector/structured.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import type { Selection } from '../namespace.ts';
import { chipsOf, firstWorkloads } from './rule.ts';

/** The keys of labels that tell the copies of one application apart. */
const COPY_KEY = /(^|[-_./])(zone|shard|rack|track|version|colou?r|slot|canary)($|[-_.])/i;

/** Whether the workloads are of one kind, and such a label has another value in each. */
function areCopies({ byWorkload, job }: Selection): boolean {
  const kinds = new Set([...byWorkload.keys()].map(({ kind }) => kind));
  if (job || kinds.size > 1) return false;
  const labels = [...byWorkload.values()].map(([first]) => first?.labels ?? {});
  const keys = new Set(labels.slice(0, 2).flatMap((one) => Object.keys(one)));
  return [...keys].some(
    (key) =>
      COPY_KEY.test(key) &&
      !key.startsWith('app.kubernetes.io/') &&
      new Set(labels.map((one) => labelValue(one, key))).size === labels.length,
  );
}

/** A PodDisruptionBudget counts the Pods of several workloads as one. */
export function* budgetSpansWorkloads({ namespaces }: Inventory): Iterable<Finding> {
  const copies = new Map<Selection, boolean>();
  for (const namespace of namespaces) {
    for (const subject of namespace.budgets) {
      const selection = namespace.coveredBy(subject);
      if (subject.controller || selection.byWorkload.size < 2) continue;

      const isMeant = copies.get(selection) ?? areCopies(selection);
      copies.set(selection, isMeant);
      const { workloads, carriers } = firstWorkloads(selection.byWorkload);
      yield {
        rule: 'budget-spans-workloads',
        reason: isMeant ? 'budget-spans-copies' : 'budget-spans',
        severity: isMeant ? 'info' : 'warning',
        subject,
        facts: { workloads },
        labels: chipsOf(fromLabelSelector(subject.selector ?? {})),
        carriers,
      };
    }
  }
}
