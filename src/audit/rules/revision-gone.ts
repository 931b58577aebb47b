import { labelValue } from '../../selector/requirement.ts';
import { fromLabels } from '../../selector/structured.ts';
import { withWildcards } from '../added-labels.ts';
import { titleOf } from '../entries.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import type { Selection } from '../namespace.ts';
import { chipsOf } from './rule.ts';

const HASH_KEYS = ['pod-template-hash', 'rollouts-pod-template-hash', 'controller-revision-hash'];

function isEmpty({ bare, byWorkload }: Selection): boolean {
  return bare.length + byWorkload.size === 0;
}

/** A manifest's Service may pin a hash that is yet to come. A dump shows that no Pod has it. */
export function* revisionGone({ namespaces, coverage }: Inventory): Iterable<Finding> {
  for (const namespace of namespaces) {
    for (const service of namespace.services) {
      const { selector } = service;
      const key = HASH_KEYS.find((one) => labelValue(selector, one) !== undefined);
      if (key === undefined || service.uid === undefined) continue;
      if (!isEmpty(namespace.selectedBy(service)) || coverage.hasEndpoints(service)) continue;
      if (!coverage.lists('Pod', service) && !coverage.showsAllFor(service)) continue;

      const { byWorkload } = namespace.select(withWildcards(fromLabels(selector), 'possible'));
      const [workload, carriers] = byWorkload.entries().next().value ?? [];
      if (!workload || !carriers) continue;
      yield {
        rule: 'service-selects-nothing',
        reason: 'revision-gone',
        severity: 'warning',
        subject: service,
        facts: { nearest: titleOf(workload), wanted: `${key}=${selector[key] ?? ''}`, key },
        labels: chipsOf(fromLabels(selector)),
        carriers: carriers.slice(0, 1),
      };
    }
  }
}
