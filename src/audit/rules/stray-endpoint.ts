import { fromLabels } from '../../selector/structured.ts';
import { namesOf } from '../facts.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import { AUDIT_LIMITS } from '../limits.ts';
import { chipsOf, firstWorkloads } from './rule.ts';

/** A Service selects a Pod with no controller, beside a workload's Pods. */
export function* strayEndpoint({ namespaces }: Inventory): Iterable<Finding> {
  for (const namespace of namespaces) {
    for (const service of namespace.services) {
      const { bare, byWorkload } = namespace.selectedBy(service);
      if (bare.length === 0 || byWorkload.size === 0) continue;

      const { workloads, carriers } = firstWorkloads(byWorkload);
      yield {
        rule: 'stray-endpoint',
        reason: 'stray',
        severity: 'error',
        subject: service,
        facts: { count: bare.length, pods: namesOf(bare, ({ source }) => source.name), workloads },
        labels: chipsOf(fromLabels(service.selector)),
        carriers: [...carriers, ...bare.slice(0, AUDIT_LIMITS.named)],
      };
    }
  }
}
