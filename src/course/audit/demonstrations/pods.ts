import type { PodEntry } from '../../../audit/entries.ts';
import type { Finding } from '../../../audit/finding.ts';
import { likelyMakerOf } from '../../../audit/owners.ts';
import { CONTAINER, outlineFromPod, podManifest, workloadManifest } from '../model-manifests.ts';
import { castOf, columns, FILE, RECREATE, type Demonstration } from './demonstration.ts';

const NEXT_IMAGE = 'busybox:1.37';
/** Long enough for the reader to look around while the Pod terminates. */
const GRACE_SECONDS = 600;

function ownersOf(kinds: string): string {
  const owner = '.metadata.ownerReferences[*].name';
  return columns(kinds, { KIND: '.kind', NAME: '.metadata.name', OWNER: owner });
}

/** Makes a Pod lose its owner again: by a rollout with no history, or by a deletion. */
function loseOwner(pod: PodEntry): Demonstration {
  const likely = likelyMakerOf(pod);
  const podSpec = { terminationGracePeriodSeconds: GRACE_SECONDS };
  const command = ownersOf('pods,replicasets,statefulsets,daemonsets,jobs');
  const shown = { look: 'orphan', command, redo: `sleep ${GRACE_SECONDS}` } as const;
  if (likely?.kind !== 'Deployment') {
    const owner = workloadManifest(outlineFromPod(pod.controller ?? pod, pod), { podSpec });
    return { ...shown, manifests: [owner], steps: [`kubectl delete -f ${FILE}`] };
  }

  const spec = { revisionHistoryLimit: 0 };
  const deployment = workloadManifest(outlineFromPod(likely, pod), { spec, podSpec });
  const target = `deployment/${deployment.metadata.name}`;
  const steps = [
    `kubectl set image ${target} ${CONTAINER.name}=${NEXT_IMAGE}`,
    `kubectl rollout status ${target}`,
  ];
  return { ...shown, manifests: [deployment], steps };
}

export function showPod(finding: Finding, pod: PodEntry): Demonstration {
  if (finding.rule === 'owner-gone') return loseOwner(pod);
  const manifests = [...castOf(finding), podManifest(pod)];
  return { manifests, look: 'adopted', command: ownersOf('pods'), redo: RECREATE };
}
