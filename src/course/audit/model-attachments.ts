// Small manifests that stand for the reader's policies, budgets and autoscalers.

import type { AutoscalerEntry, BudgetEntry, PolicyEntry } from '../../audit/entries.ts';
import type { NetworkRule } from '../../cluster/kinds/network-policy.ts';
import { unlessEmpty } from '../../cluster/json.ts';
import { modelName, tidySelector, type Manifest } from './model-manifests.ts';

/** An autoscaler needs some room above its minimum. */
const HEADROOM = 3;

function tidyRule({ to = [], ports }: NetworkRule): object {
  const peers = to.map(({ ipBlock, podSelector, namespaceSelector }) => ({
    ipBlock: ipBlock && { cidr: ipBlock.cidr, except: unlessEmpty(ipBlock.except) },
    namespaceSelector: namespaceSelector && tidySelector(namespaceSelector),
    podSelector: podSelector && tidySelector(podSelector),
  }));
  return { to: unlessEmpty(peers), ports: unlessEmpty(ports) };
}

/** It keeps the reader's egress rules, or else it denies all ingress. */
export function policyManifest(policy: PolicyEntry, direction: 'Ingress' | 'Egress'): Manifest {
  const spec = {
    podSelector: tidySelector(policy.selector),
    policyTypes: [direction],
    egress: direction === 'Egress' ? policy.egress?.map(tidyRule) : undefined,
  };
  const metadata = { name: modelName(policy.name) };
  return { apiVersion: 'networking.k8s.io/v1', kind: 'NetworkPolicy', metadata, spec };
}

export function budgetManifest({
  name,
  selector,
  minAvailable,
  maxUnavailable,
}: BudgetEntry): Manifest {
  const spec = { minAvailable, maxUnavailable, selector: selector && tidySelector(selector) };
  const metadata = { name: modelName(name) };
  return { apiVersion: 'policy/v1', kind: 'PodDisruptionBudget', metadata, spec };
}

export function autoscalerManifest({ name, target, minReplicas }: AutoscalerEntry): Manifest {
  const apiVersion = target.group ? `${target.group}/v1` : 'v1';
  const scaleTargetRef = { apiVersion, kind: target.kind, name: modelName(target.name) };
  return {
    apiVersion: 'autoscaling/v2',
    kind: 'HorizontalPodAutoscaler',
    metadata: { name: modelName(name) },
    spec: { scaleTargetRef, minReplicas, maxReplicas: minReplicas + HEADROOM },
  };
}
