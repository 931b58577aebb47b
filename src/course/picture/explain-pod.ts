import { claim, type Claim } from '../../cluster/claim.ts';
import type { KubeObject, Pod, Service, Workload } from '../../cluster/objects.ts';
import { controllerOf, isFinished, isKind, selectorOf } from '../../cluster/readers.ts';
import { explain, type Verdict } from '../../selector/explain.ts';
import { routesByPod } from './cards.ts';
import { isWorkload } from './is-workload.ts';

type ControllerOutcome =
  | Exclude<Claim['action'], 'ignore'>
  | Exclude<Claim['reason'], 'matches' | 'other-namespace'>
  | 'leaving';
type ServiceOutcome =
  | 'endpoint'
  | 'unready-endpoint'
  | 'stale-endpoint'
  | 'not-listed-yet'
  | 'no-address'
  | 'finished'
  | 'no-selector'
  | 'selector-mismatch';

/** What one selector makes of a Pod. */
export interface Opinion {
  readonly kind: string;
  readonly name: string;
  readonly verdicts: readonly Verdict[];
  readonly outcome: ControllerOutcome | ServiceOutcome;
}

export interface PodExplanation {
  readonly uid: string;
  readonly name: string;
  readonly opinions: readonly Opinion[];
}

function controllerOutcome({ action, reason }: Claim, ownsPod: boolean): ControllerOutcome {
  if (action !== 'ignore') return action;
  if (reason === 'terminating' && ownsPod) return 'leaving';
  return reason === 'matches' || reason === 'other-namespace' ? 'selector-mismatch' : reason;
}

function serviceOutcome(pod: Pod, verdicts: Verdict[], ready: boolean | undefined): ServiceOutcome {
  const selected = verdicts.length > 0 && verdicts.every((verdict) => verdict.holds);
  if (ready !== undefined) {
    if (!selected) return 'stale-endpoint';
    return ready ? 'endpoint' : 'unready-endpoint';
  }
  if (verdicts.length === 0) return 'no-selector';
  if (!selected) return 'selector-mismatch';
  if (isFinished(pod)) return 'finished';
  return pod.status.podIP ? 'not-listed-yet' : 'no-address';
}

/** Asks every controller of Pods and every Service in the Pod's namespace about it. */
export function explainPod(
  objects: readonly KubeObject[],
  uid: string,
): PodExplanation | undefined {
  const pod = objects.find((object) => object.metadata.uid === uid);
  if (!isKind(pod, 'Pod')) return undefined;
  const routes = routesByPod(objects).get(uid) ?? [];

  function outcomeFor(asker: KubeObject, subject: Pod, verdicts: Verdict[]): Opinion['outcome'] {
    if (isWorkload(asker)) {
      const ownsPod = controllerOf(subject)?.uid === asker.metadata.uid;
      return controllerOutcome(claim(asker, subject), ownsPod);
    }
    const route = routes.find(({ serviceUid }) => serviceUid === asker.metadata.uid);
    return serviceOutcome(subject, verdicts, route?.ready);
  }

  // A Deployment's selector picks ReplicaSets, not Pods.
  const askers = objects.filter(
    (object): object is Service | Workload =>
      object.metadata.namespace === pod.metadata.namespace &&
      (isKind(object, 'Service') || (isWorkload(object) && object.kind !== 'Deployment')),
  );
  const opinions = askers.map((asker) => {
    const verdicts = explain(selectorOf(asker) ?? [], pod.metadata.labels);
    const outcome = outcomeFor(asker, pod, verdicts);
    const { kind, metadata } = asker;
    return { kind, name: metadata.name, verdicts, outcome };
  });
  return { uid, name: pod.metadata.name, opinions };
}
