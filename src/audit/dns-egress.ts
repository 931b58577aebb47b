// Whether a NetworkPolicy lets a Pod ask its name server. The input seldom says where that server
// is, so a rule that names the DNS port is given the benefit of every doubt.

import type { NetworkPeer, NetworkRule } from '../cluster/kinds/network-policy.ts';
import { missOf, takesPort, type Arrival, type Identity } from '../cluster/policy/rules.ts';
import { fromLabelSelector, toLabelSelector, type LabelSelector } from '../selector/structured.ts';
import { isInRange } from '../text/ip-address.ts';
import type { PolicyEntry } from './entries.ts';
import type { Inventory } from './inventory.ts';

const NAMESPACE_NAME = 'kubernetes.io/metadata.name';

/** Where distributions run the cluster's DNS. */
const SERVERS = [
  { namespace: 'kube-system', labels: { 'k8s-app': 'kube-dns' }, port: 53 },
  {
    namespace: 'openshift-dns',
    labels: { 'dns.operator.openshift.io/daemonset-dns': 'default' },
    port: 5353,
  },
] as const;

/** Where Pods, Services and a node's DNS cache have their addresses. */
const INTERNAL_RANGES = [
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '100.64.0.0/10',
  '169.254.0.0/16',
  '34.118.224.0/20',
  'fc00::/7',
];
const USUAL_ADDRESSES = ['10.96.0.10', '10.42.0.10', '172.20.0.10', '192.168.0.10', 'fd00::a'];
/** A block of this prefix length, or a wider one, may be a whole cluster's. */
const WIDE_PREFIX = 16;

/** The nearest to success comes first. */
export const DNS_VERDICTS = ['allowed', 'dns-tcp-only', 'dns-wrong-peer', 'dns-no-rule'] as const;
export type DnsVerdict = (typeof DNS_VERDICTS)[number];

/** `Default` uses the node's name servers, and `None` could use any. */
export type Resolver = 'cluster' | 'node' | 'any';

function blockMayHoldServer(peer: NetworkPeer, cidr: string, isMeant: boolean): boolean {
  if (USUAL_ADDRESSES.some((address) => !missOf(peer, { address }, ''))) return true;
  const [start = '', prefix] = cidr.split('/');
  const isInternal = INTERNAL_RANGES.some((range) => isInRange(start, range));
  return isInternal && (isMeant || Number(prefix) <= WIDE_PREFIX);
}

function mentionsDns(selector: LabelSelector | undefined): boolean {
  return /dns/i.test(JSON.stringify(selector ?? {}));
}

/** Only a namespace's name is certain, unless a dump shows its labels. */
function byNameAlone(selector: LabelSelector): LabelSelector | undefined {
  if (mentionsDns(selector)) return {};
  return toLabelSelector(fromLabelSelector(selector).filter(({ key }) => key === NAMESPACE_NAME));
}

export class DnsEgress {
  readonly #inventory: Inventory;
  readonly #servers: readonly { pod: Identity; port: number }[];

  constructor(inventory: Inventory) {
    this.#inventory = inventory;
    const isShown = ({ namespace }: { namespace: string }): boolean =>
      inventory.namespace(namespace)?.labels !== undefined;
    const servers = SERVERS.some(isShown) ? SERVERS.filter(isShown) : SERVERS;
    this.#servers = servers.map(({ namespace, labels, port }) => {
      const assumed = { [NAMESPACE_NAME]: namespace, name: namespace };
      const ports = [
        { name: 'dns', protocol: 'UDP', containerPort: port },
        { name: 'dns-tcp', protocol: 'TCP', containerPort: port },
      ];
      const namespaceLabels = inventory.namespace(namespace)?.labels ?? assumed;
      return { pod: { name: 'dns', namespace, labels, namespaceLabels, ports }, port };
    });
  }

  verdictOn({ egress = [], namespace }: PolicyEntry, resolver: Resolver): DnsVerdict {
    const verdicts = egress.map((rule) => this.#judge(rule, namespace, resolver));
    return DNS_VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? 'dns-no-rule';
  }

  #judge(rule: NetworkRule, home: string, resolver: Resolver): DnsVerdict {
    const { to = [], ports = [] } = rule;
    const opens = (some: NetworkRule, protocol: string): boolean =>
      this.#servers.some(({ pod, port }) => {
        const arrival: Arrival = { server: { address: '', pod }, port, protocol };
        return takesPort(some, arrival);
      });
    const listed = ports.filter(({ port }) => port !== undefined);
    const names = (protocol: string): boolean =>
      listed.length > 0 && opens({ ports: listed }, protocol);
    const isMeant = names('UDP') || names('TCP');
    const reaches =
      to.length === 0 || to.some((peer) => this.#mayHoldServer(peer, home, resolver, isMeant));

    if (!reaches) return isMeant ? 'dns-wrong-peer' : 'dns-no-rule';
    if (opens(rule, 'UDP')) return 'allowed';
    return isMeant ? 'dns-tcp-only' : 'dns-no-rule';
  }

  #mayHoldServer(peer: NetworkPeer, home: string, resolver: Resolver, isMeant: boolean): boolean {
    const { ipBlock, namespaceSelector, podSelector } = peer;
    if (resolver === 'any' && isMeant) return true;
    if (ipBlock) return resolver !== 'cluster' || blockMayHoldServer(peer, ipBlock.cidr, isMeant);
    if (resolver === 'node') return false;

    return this.#servers.some(({ pod }) => {
      const areLabelsKnown = this.#inventory.namespace(pod.namespace)?.labels !== undefined;
      const isDoubtful = isMeant && namespaceSelector && !areLabelsKnown;
      const lenient = {
        namespaceSelector: isDoubtful ? byNameAlone(namespaceSelector) : namespaceSelector,
        // Distributions label their DNS Pods differently, and a node's cache has labels of its own.
        podSelector: mentionsDns(podSelector) ? {} : podSelector,
      };
      return !missOf(lenient, { address: '', pod }, home);
    });
  }
}
