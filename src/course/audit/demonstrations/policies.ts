import type { PolicyEntry, WorkloadEntry } from '../../../audit/entries.ts';
import type { Finding } from '../../../audit/finding.ts';
import { policyManifest } from '../model-attachments.ts';
import { podManifest, workloadManifest } from '../model-manifests.ts';
import { elsewhereOf, together, type Demonstration } from './demonstration.ts';
import { CLUSTER_NAME, lookUp } from './workloads.ts';

const CLIENT = 'audit-client';
const OUTSIDE_NAME = 'example.com';

export function showOpenPods(finding: Finding, policy: PolicyEntry): Demonstration | undefined {
  const [near] = finding.carriers;
  if (!near || (near.source.type === 'workload' && near.source.template?.hostNetwork))
    return undefined;
  const { manifests, redo } = together(finding, policyManifest(policy, 'Ingress'));
  const others = `-n ${elsewhereOf(finding) ?? 'default'} --field-selector metadata.name!=${CLIENT}`;
  const address = `$(kubectl get pods ${others} -o 'jsonpath={.items[0].status.podIP}')`;
  return {
    manifests: [...manifests, podManifest({ name: CLIENT, labels: {} })],
    look: 'let-in',
    command: `kubectl exec ${CLIENT} -- timeout 3 wget -qO- ${address}`,
    redo,
  };
}

export function showBlockedDns(
  { related = [] }: Finding,
  workload: WorkloadEntry,
): Demonstration | undefined {
  const dnsPolicy = workload.template?.dnsPolicy;
  // The audit does not keep the addresses of the Pod's own name servers.
  if (dnsPolicy === 'None') return undefined;
  const usesNode = dnsPolicy === 'Default';
  const policies = related.filter((one) => one.type === 'policy');
  return {
    manifests: [
      workloadManifest(workload, usesNode ? { podSpec: { dnsPolicy } } : {}),
      ...policies.map((policy) => policyManifest(policy, 'Egress')),
    ],
    look: 'lookup',
    command: lookUp(usesNode ? OUTSIDE_NAME : CLUSTER_NAME),
  };
}
