import { DEPLOYMENT } from '../../../cluster/kinds/deployment.ts';
import type { Deployment } from '../../../cluster/objects.ts';
import { conditionOf } from '../../../cluster/readers.ts';
import { KubectlError } from '../../errors.ts';
import type { Presenter } from '../../presenter.ts';
import { isUnobserved, workloadCells } from '../workload.ts';

function deploymentProgress(deployment: Deployment): string {
  if (isUnobserved(deployment)) return 'Waiting for deployment spec update to be observed...';
  const name = `deployment "${deployment.metadata.name}"`;
  const wanted = deployment.spec.replicas;
  const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = deployment.status;
  if (conditionOf(deployment, 'Progressing')?.reason === 'ProgressDeadlineExceeded') {
    throw new KubectlError(`${name} exceeded its progress deadline`);
  }
  const waiting = `Waiting for ${name} rollout to finish:`;
  if (updatedReplicas < wanted) {
    return `${waiting} ${updatedReplicas} out of ${wanted} new replicas have been updated...`;
  }
  if (replicas > updatedReplicas) {
    return `${waiting} ${replicas - updatedReplicas} old replicas are pending termination...`;
  }
  if (availableReplicas < updatedReplicas) {
    return `${waiting} ${availableReplicas} of ${updatedReplicas} updated replicas are available...`;
  }
  return `${name} successfully rolled out`;
}

export const deploymentPresenter: Presenter<Deployment> = {
  type: DEPLOYMENT,
  columns: (deployment, AGE) => ({
    READY: `${deployment.status.readyReplicas ?? 0}/${deployment.spec.replicas}`,
    'UP-TO-DATE': deployment.status.updatedReplicas ?? 0,
    AVAILABLE: deployment.status.availableReplicas ?? 0,
    AGE,
    ...workloadCells(deployment),
  }),
  details: () => import('./describe.ts'),
  rolloutProgress: deploymentProgress,
};
