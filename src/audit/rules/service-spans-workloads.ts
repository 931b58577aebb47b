import { fromLabels } from '../../selector/structured.ts';
import type { Carrier } from '../carriers.ts';
import { titleOf } from '../entries.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import { AUDIT_LIMITS } from '../limits.ts';
import { chipsOf, firstWorkloads } from './rule.ts';

/** The labels by which canaries, and the subsets of a service mesh, are usually told apart. */
const RELEASE_KEYS = ['version', 'app.kubernetes.io/version', 'track', 'canary'];
const ROLE_KEYS = [
  'app',
  'app.kubernetes.io/name',
  'app.kubernetes.io/component',
  'component',
  'role',
  'tier',
];

/** Each workload is another release of one application: nothing else tells their Pods apart. */
function areReleases(groups: Iterable<readonly Carrier[]>): boolean {
  const labelSets = Array.from(groups, ([first]) => ({ ...first?.labels }));
  const differsIn = (key: string): boolean =>
    new Set(labelSets.map((one) => one[key])).size === labelSets.length;
  const sharesRole = ROLE_KEYS.every((key) => new Set(labelSets.map((one) => one[key])).size === 1);
  return sharesRole && RELEASE_KEYS.some(differsIn);
}

/** A Service selects the Pods of more than one workload. Canaries do that on purpose; Jobs do not. */
export function* serviceSpansWorkloads({ namespaces }: Inventory): Iterable<Finding> {
  for (const namespace of namespaces) {
    for (const service of namespace.services) {
      const { byWorkload, job } = namespace.selectedBy(service);
      if (byWorkload.size < 2) continue;

      const { workloads, carriers } = firstWorkloads(byWorkload);
      const ofJob = job ? (byWorkload.get(job)?.slice(0, 1) ?? []) : [];
      const isMeant =
        byWorkload.size <= AUDIT_LIMITS.candidates && areReleases(byWorkload.values());
      const grade = isMeant ? 'info' : 'warning';
      yield {
        rule: 'service-spans-workloads',
        reason: job ? 'spans-job' : 'spans-workloads',
        severity: job ? 'error' : grade,
        subject: service,
        facts: { workloads, ...(job && { job: titleOf(job) }) },
        labels: chipsOf(fromLabels(service.selector)),
        carriers: [...new Set([...carriers, ...ofJob])],
      };
    }
  }
}
