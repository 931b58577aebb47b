import type { LabelSelector } from '../../selector/structured.ts';
import { hasNewSpec, type KindBody } from '../define-kind.ts';
import type { IntOrString, KubeObject } from '../objects.ts';
import { providePolicyRules } from '../policy/rules.ts';
import { LABEL_SELECTOR } from '../schema/meta.ts';
import {
  defaulted,
  int32,
  intOrString,
  kept,
  list,
  named,
  pointer,
  string,
  strings,
  struct,
} from '../schema/types.ts';
import { validateNetworkPolicy } from '../validation/network-policy.ts';

export interface NetworkPeer {
  podSelector?: LabelSelector;
  namespaceSelector?: LabelSelector;
  ipBlock?: { cidr: string; except?: string[] };
}

export interface NetworkPort {
  protocol: string;
  port?: IntOrString;
  endPort?: number;
}

/** An ingress rule has `from`, and an egress rule `to`. */
export interface NetworkRule {
  from?: NetworkPeer[];
  to?: NetworkPeer[];
  ports?: NetworkPort[];
}

export interface NetworkPolicy extends KubeObject {
  spec: {
    podSelector: LabelSelector;
    ingress?: NetworkRule[];
    egress?: NetworkRule[];
    policyTypes?: string[];
  };
}

function completeSpec(spec: NetworkPolicy['spec']): void {
  spec.policyTypes ??= spec.egress ? ['Ingress', 'Egress'] : ['Ingress'];
}

const NETWORK_POLICY_PORT = struct('NetworkPolicyPort', {
  protocol: defaulted(pointer(named('Protocol')), 'TCP'),
  port: pointer(intOrString),
  endPort: pointer(int32),
});

const NETWORK_POLICY_PEER = struct('NetworkPolicyPeer', {
  podSelector: pointer(LABEL_SELECTOR),
  namespaceSelector: pointer(LABEL_SELECTOR),
  ipBlock: pointer(struct('IPBlock', { cidr: kept(string), except: strings })),
});

const NETWORK_POLICY_SPEC = struct(
  'NetworkPolicySpec',
  {
    podSelector: LABEL_SELECTOR,
    ingress: list(
      struct('NetworkPolicyIngressRule', {
        ports: list(NETWORK_POLICY_PORT),
        from: list(NETWORK_POLICY_PEER),
      }),
    ),
    egress: list(
      struct('NetworkPolicyEgressRule', {
        ports: list(NETWORK_POLICY_PORT),
        to: list(NETWORK_POLICY_PEER),
      }),
    ),
    policyTypes: list(named('PolicyType')),
  },
  completeSpec,
);

export const NETWORK_POLICY_BODY: KindBody<NetworkPolicy> = {
  modelled: true,
  notesOnWrite: () => ['policy-by-specification'],
  schema: { spec: NETWORK_POLICY_SPEC },
  validate: validateNetworkPolicy,
  isNewGeneration: hasNewSpec,
  controllers: [providePolicyRules],
};
