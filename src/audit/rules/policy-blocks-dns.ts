import { fromLabelSelector } from '../../selector/structured.ts';
import { DNS_VERDICTS, DnsEgress, type DnsVerdict, type Resolver } from '../dns-egress.ts';
import { titleOf, type PolicyEntry } from '../entries.ts';
import { namesOf } from '../facts.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import type { Namespace } from '../namespace.ts';
import type { Notes } from '../notes.ts';
import { bySelectedTemplate, chipsOf, firstOf } from './rule.ts';

const RESOLVERS = new Map<string, Resolver>([
  ['Default', 'node'],
  ['None', 'any'],
]);

interface Attempt {
  readonly policy: PolicyEntry;
  readonly verdict: DnsVerdict;
}

function nearest(attempts: readonly Attempt[]): Attempt[] {
  const rank = ({ verdict }: Attempt): number => DNS_VERDICTS.indexOf(verdict);
  return attempts.toSorted((left, right) => rank(left) - rank(right)).slice(0, 1);
}

function* blockedIn(namespace: Namespace, dns: DnsEgress): Iterable<Finding> {
  const restricting = namespace.policies.filter(({ egress }) => egress);
  if (restricting.length === 0) return;
  const isolating = bySelectedTemplate(restricting, ({ selector }) =>
    namespace.matching(fromLabelSelector(selector), 'certain'),
  );
  const judged = new Map<Resolver, Map<readonly PolicyEntry[], Attempt[]>>();

  function bestOf(group: readonly PolicyEntry[], resolver: Resolver): Attempt[] {
    const known = judged.get(resolver) ?? new Map<readonly PolicyEntry[], Attempt[]>();
    const best =
      known.get(group) ??
      nearest(group.map((policy) => ({ policy, verdict: dns.verdictOn(policy, resolver) })));
    judged.set(resolver, known.set(group, best));
    return best;
  }

  for (const subject of namespace.declared) {
    const { template } = subject;
    // Most network plugins apply no policy to a Pod on the host's network.
    if (!template || template.hostNetwork) continue;
    const groups = isolating.get(subject) ?? [];
    const resolver = RESOLVERS.get(template.dnsPolicy) ?? 'cluster';
    const [best] = nearest(groups.flatMap((group) => bestOf(group, resolver)));
    if (!best || best.verdict === 'allowed') continue;

    const { policy, verdict } = best;
    const related = [...new Set([policy, ...firstOf(groups)])];
    const total = groups.reduce((sum, group) => sum + group.length, 0);
    yield {
      rule: 'policy-blocks-dns',
      reason: resolver === 'cluster' || verdict === 'dns-tcp-only' ? verdict : 'dns-outside',
      severity: 'warning',
      subject,
      facts: { policy: policy.name, policies: namesOf(related, ({ name }) => name, total) },
      labels: chipsOf(fromLabelSelector(policy.selector)),
      carriers: [],
      related,
    };
  }
}

/** Policies restrict a workload's egress, and none of them lets it reach a name server. */
export function* policyBlocksDns(inventory: Inventory, notes: Notes): Iterable<Finding> {
  const { namespaces } = inventory;
  const dns = new DnsEgress(inventory);
  const others = namespaces.flatMap(({ otherPolicies }) => otherPolicies);
  const clusterWide = others.find(({ hasEgress, isClusterWide }) => hasEgress && isClusterWide);

  for (const namespace of namespaces) {
    const other = namespace.otherPolicies.find(({ hasEgress }) => hasEgress) ?? clusterWide;
    const findings = [...blockedIn(namespace, dns)];
    if (!other) yield* findings;
    else if (findings.length > 0) {
      const workloads = namesOf(findings, ({ subject }) => titleOf(subject));
      notes.add('other-policy', other.place, { workloads, policy: titleOf(other) });
    }
  }
}
