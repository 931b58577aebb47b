import type { WorkloadEntry } from '../../../audit/entries.ts';
import type { Finding } from '../../../audit/finding.ts';
import { shellWord } from '../../../text/shell-word.ts';
import { workloadManifest } from '../model-manifests.ts';
import { APPLY, castOf, FILE, RECREATE, type Demonstration } from './demonstration.ts';

/** Asks from one of the model's Pods. */
export function lookUp(name: string): string {
  return `kubectl exec $(kubectl get pods -o name | head -n 1) -- nslookup ${name}`;
}

export const CLUSTER_NAME = 'kubernetes.default.svc.cluster.local';

export function showMismatch({ reason }: Finding, workload: WorkloadEntry): Demonstration {
  const outline = reason === 'selector-missing' ? { ...workload, selector: {} } : workload;
  return { manifests: [workloadManifest(outline)], look: 'rejected', command: APPLY };
}

export function showOverlap(finding: Finding, workload: WorkloadEntry): Demonstration {
  return {
    manifests: [...castOf(finding), workloadManifest(workload)],
    look: 'extra-pods',
    command: `kubectl get pods -l ${shellWord(finding.labels.join(','))}`,
    redo: RECREATE,
  };
}

export function showVolatile(
  { labels: [label = ''] }: Finding,
  workload: WorkloadEntry,
): Demonstration {
  const [key = ''] = label.split(/[= ]/);
  return {
    manifests: [workloadManifest(workload)],
    look: 'upgrade',
    command: `sed 's|${key}: .*|${key}: next|' ${FILE} | kubectl apply --dry-run=server -f -`,
    redo: RECREATE,
  };
}

export function showHostNetwork(_finding: Finding, workload: WorkloadEntry): Demonstration {
  return { manifests: [workloadManifest(workload)], look: 'lookup', command: lookUp(CLUSTER_NAME) };
}
