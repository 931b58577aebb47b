import type { KubeObject } from '../../cluster/objects.ts';
import type { Host } from '../command.ts';
import type { Presenter } from '../presenter.ts';
import { configMapPresenter } from './config-map.ts';
import { controllerRevisionPresenter } from './controller-revision.ts';
import { cronJobPresenter } from './cron-job.ts';
import { daemonSetPresenter } from './daemon-set.ts';
import { deploymentPresenter } from './deployment.ts';
import { endpointSlicePresenter } from './endpoint-slice.ts';
import { endpointsPresenter } from './endpoints.ts';
import { eventPresenter } from './event.ts';
import { horizontalPodAutoscalerPresenter } from './horizontal-pod-autoscaler.ts';
import { ingressPresenter } from './ingress.ts';
import { jobPresenter } from './job.ts';
import { namespacePresenter } from './namespace.ts';
import { networkPolicyPresenter } from './network-policy.ts';
import { nodePresenter } from './node.ts';
import { persistentVolumeClaimPresenter } from './persistent-volume-claim.ts';
import { podDisruptionBudgetPresenter } from './pod-disruption-budget.ts';
import { podPresenter } from './pod.ts';
import { RBAC_PRESENTERS } from './rbac.ts';
import { replicaSetPresenter } from './replica-set.ts';
import { secretPresenter } from './secret.ts';
import { serviceAccountPresenter } from './service-account.ts';
import { servicePresenter } from './service.ts';
import { statefulSetPresenter } from './stateful-set.ts';
import { STORED_PRESENTERS } from './stored.ts';

const PRESENTERS: readonly Presenter[] = [
  configMapPresenter,
  controllerRevisionPresenter,
  cronJobPresenter,
  daemonSetPresenter,
  deploymentPresenter,
  endpointsPresenter,
  endpointSlicePresenter,
  eventPresenter,
  horizontalPodAutoscalerPresenter,
  ingressPresenter,
  jobPresenter,
  namespacePresenter,
  networkPolicyPresenter,
  nodePresenter,
  persistentVolumeClaimPresenter,
  podPresenter,
  podDisruptionBudgetPresenter,
  replicaSetPresenter,
  secretPresenter,
  servicePresenter,
  serviceAccountPresenter,
  statefulSetPresenter,
  ...RBAC_PRESENTERS,
  ...STORED_PRESENTERS,
];

export function presenterOf(
  { cluster, morePresenters = [] }: Host,
  object: KubeObject,
): Presenter | undefined {
  const wanted = cluster.kinds.of(object);
  const fits = ({ type }: Presenter): boolean => type === wanted;
  return PRESENTERS.find(fits) ?? morePresenters.find(fits);
}
