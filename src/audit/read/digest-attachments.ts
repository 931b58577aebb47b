// The kinds that are attached to workloads from outside: policies, budgets, monitors and autoscalers.

import { groupOf } from '../../cluster/kind-id.ts';
import type { NetworkPeer, NetworkRule } from '../../cluster/kinds/network-policy.ts';
import type { IntOrString } from '../../cluster/objects.ts';
import type { Attachment, Identity } from '../entries.ts';
import { usableSelectorIn } from './digest-selector.ts';
import type { Fields } from './fields.ts';

type Reader = (identity: Identity, spec: Fields, object: Fields) => Attachment;

/** The groups of network plugins, and of cluster administrators, whose policies can allow traffic too. */
const OTHER_POLICY_GROUP = /(cilium\.io|projectcalico\.org|antrea\.io|networking\.k8s\.(io|aws))$/;
const CLUSTER_WIDE_KIND = /Cluster|Global|Admin/;

export function countIn(parent: Fields, key: string): number | undefined {
  const count = parent.raw(key);
  return typeof count === 'number' ? count : undefined;
}

function intOrStringIn(parent: Fields, key: string): IntOrString | undefined {
  const text = parent.text(key);
  return text !== undefined && /^\d+$/.test(text) ? Number(text) : text;
}

function peerOf(peer: Fields): NetworkPeer {
  if (peer.has('ipBlock')) {
    const block = peer.part('ipBlock');
    return { ipBlock: { cidr: block.text('cidr') ?? '', except: block.texts('except') } };
  }
  return {
    podSelector: usableSelectorIn(peer, 'podSelector'),
    namespaceSelector: usableSelectorIn(peer, 'namespaceSelector'),
  };
}

function egressRuleOf(rule: Fields): NetworkRule {
  const ports = rule.parts('ports').map((port) => ({
    protocol: port.text('protocol') || 'TCP',
    port: intOrStringIn(port, 'port'),
    endPort: countIn(port, 'endPort'),
  }));
  return { to: rule.parts('to').map(peerOf), ports };
}

const readPolicy: Reader = (identity, spec) => {
  const rules = spec.parts('egress');
  const types = spec.texts('policyTypes');
  const restrictsEgress = types.length > 0 ? types.includes('Egress') : rules.length > 0;
  return {
    type: 'policy',
    selector: usableSelectorIn(spec, 'podSelector') ?? {},
    egress: restrictsEgress ? rules.map(egressRuleOf) : undefined,
    ...identity,
  };
};

const readBudget: Reader = (identity, spec) => ({
  type: 'budget',
  selector: usableSelectorIn(spec, 'selector'),
  minAvailable: intOrStringIn(spec, 'minAvailable'),
  maxUnavailable: intOrStringIn(spec, 'maxUnavailable'),
  ...identity,
});

const readMonitor: Reader = (identity, spec) => {
  const scope = spec.part('namespaceSelector');
  return {
    type: 'monitor',
    selector: usableSelectorIn(spec, 'selector') ?? {},
    namespaces: scope.raw('any') === true ? 'any' : scope.texts('matchNames'),
    ...identity,
  };
};

const readAutoscaler: Reader = (identity, spec) => {
  const target = spec.part('scaleTargetRef');
  const isKeda = identity.kind === 'ScaledObject';
  return {
    type: 'autoscaler',
    target: {
      group: groupOf(target.text('apiVersion') ?? (isKeda ? 'apps/v1' : '')),
      kind: target.text('kind') ?? (isKeda ? 'Deployment' : ''),
      name: target.text('name') ?? '',
    },
    // At zero, there is no Pod for a rule to be about.
    minReplicas: countIn(spec, isKeda ? 'minReplicaCount' : 'minReplicas') || 1,
    ...identity,
  };
};

const readOtherPolicy: Reader = (identity, spec, object) => ({
  type: 'other-policy',
  isClusterWide: CLUSTER_WIDE_KIND.test(identity.kind),
  hasEgress: spec.has('egress') || object.parts('specs').some((one) => one.has('egress')),
  ...identity,
});

const READERS = new Map<string, Reader>([
  ['networking.k8s.io NetworkPolicy', readPolicy],
  ['policy PodDisruptionBudget', readBudget],
  ['monitoring.coreos.com ServiceMonitor', readMonitor],
  ['monitoring.coreos.com PodMonitor', readMonitor],
  ['autoscaling HorizontalPodAutoscaler', readAutoscaler],
  ['keda.sh ScaledObject', readAutoscaler],
]);

export function attachmentReaderOf(object: Fields, kind: string): Reader | undefined {
  const group = groupOf(object.text('apiVersion') ?? '');
  const isOtherPolicy = kind.endsWith('NetworkPolicy') && OTHER_POLICY_GROUP.test(group);
  return READERS.get(`${group} ${kind}`) ?? (isOtherPolicy ? readOtherPolicy : undefined);
}
