// Why one connection is allowed or blocked, rule by rule.

import type { NetworkPeer, NetworkPort, NetworkRule } from '../../cluster/kinds/network-policy.ts';
import { isAllowed, judge, missOf, takesPeer } from '../../cluster/policy/rules.ts';
import type { Direction, Flow, Identity, Party } from '../../cluster/policy/rules.ts';
import { formatSelector } from '../../selector/format.ts';
import { fromLabelSelector, type LabelSelector } from '../../selector/structured.ts';
import type { Cell, Finding, Sentence, Side } from './policy-view.ts';
import type { WrittenPolicy } from './read-policies.ts';

export function idOf({ name, namespace }: Pick<Identity, 'name' | 'namespace'>): string {
  return namespace === 'default' ? name : `${namespace}/${name}`;
}

export function selectorText(selector: LabelSelector = {}): string {
  return formatSelector(fromLabelSelector(selector)) || '{}';
}

function whyNotPeer(peer: NetworkPeer, party: Party, home: string): Sentence[] {
  const miss = missOf(peer, party, home);
  if (!miss) return [];
  const { address, pod } = party;
  const values = {
    address: { address, range: peer.ipBlock?.cidr ?? '' },
    'not-a-pod': { address },
    'other-namespace': { pod: pod ? idOf(pod) : '', home },
    'namespace-labels': {
      namespace: pod?.namespace ?? '',
      selector: selectorText(peer.namespaceSelector),
    },
    'pod-labels': { pod: pod ? idOf(pod) : '', selector: selectorText(peer.podSelector) },
  };
  return [{ key: `policy.miss.${miss}`, values: values[miss] }];
}

function portText({ port = '*', endPort, protocol }: NetworkPort): string {
  return `${port}${endPort === undefined ? '' : `-${endPort}`}/${protocol}`;
}

/** A rule that misses does so by each of its peers, or else by its ports. */
function whyNotRule(rule: NetworkRule, flow: Flow, other: Party, home: string): Sentence[] {
  if (!takesPeer(rule, other, home))
    return (rule.from ?? rule.to ?? []).flatMap((peer) => whyNotPeer(peer, other, home));
  const ports = (rule.ports ?? []).map(portText).join(', ');
  return [{ key: 'policy.miss.port', values: { ports, port: portText(flow) } }];
}

/** Names the first of the rule's peers that takes the party in. */
function whyRule({ from, to }: NetworkRule, other: Party, home: string): Sentence {
  const peer = (from ?? to)?.find((one) => !missOf(one, other, home));
  if (!peer) return { key: 'policy.match.anyone' };
  const { ipBlock, namespaceSelector, podSelector } = peer;
  if (ipBlock) return { key: 'policy.match.address', values: { range: ipBlock.cidr } };
  const [pods, namespaces] = [selectorText(podSelector), selectorText(namespaceSelector)];
  if (!namespaceSelector) return { key: 'policy.match.pods', values: { pods, home } };
  if (!podSelector) return { key: 'policy.match.namespaces', values: { namespaces } };
  return { key: 'policy.match.both', values: { pods, namespaces } };
}

function sideOf(direction: Direction, flow: Flow, all: readonly WrittenPolicy[]): Side[] {
  const isIngress = direction === 'Ingress';
  const [{ pod }, other] = isIngress ? [flow.server, flow.client] : [flow.client, flow.server];
  if (!pod) return [];
  const home = pod.namespace;
  const local = all.filter(({ policy }) => policy.metadata.namespace === home);
  const verdict = judge(
    direction,
    flow,
    local.map(({ policy }) => policy),
  );
  const { isolatedBy, allowedBy } = verdict;

  function findingsIn({ policy, selectorLines, ruleLines }: WrittenPolicy): Finding[] {
    const { name } = policy.metadata;
    if (!(allowedBy ? allowedBy.policy === name : isolatedBy.includes(name))) return [];
    const rules = (isIngress ? policy.spec.ingress : policy.spec.egress) ?? [];
    if (rules.length === 0) {
      const title = { key: `policy.noRules.${direction}`, values: { policy: name } } as const;
      return [{ kind: 'isolates', lines: selectorLines, title, reasons: [] }];
    }
    return rules.flatMap((rule, index): Finding[] => {
      if (allowedBy && allowedBy.rule !== index + 1) return [];
      const kind = allowedBy ? 'allows' : 'misses';
      const title: Sentence = {
        key: `policy.rule.${kind}`,
        values: { policy: name, rule: index + 1 },
      };
      const reasons = allowedBy
        ? [whyRule(rule, other, home)]
        : whyNotRule(rule, flow, other, home);
      return [{ kind, lines: ruleLines[direction][index] ?? selectorLines, title, reasons }];
    });
  }

  const findings = local.flatMap(findingsIn);
  return [{ direction, pod: idOf(pod), passes: isAllowed(verdict), findings }];
}

export function explainFlow(flow: Flow, policies: readonly WrittenPolicy[]): Cell {
  if (flow.client === flow.server) return { outcome: 'self', sides: [] };
  const sides = [...sideOf('Egress', flow, policies), ...sideOf('Ingress', flow, policies)];
  const blocking = sides.find(({ passes }) => !passes);
  if (blocking) return { outcome: blocking.direction, sides };
  return { outcome: sides.some(({ findings }) => findings.length > 0) ? 'allowed' : 'open', sides };
}
