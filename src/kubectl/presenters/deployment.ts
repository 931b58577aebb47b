import type { Cluster } from '../../cluster/cluster.ts';
import { DEPLOYMENT } from '../../cluster/kinds/deployment.ts';
import type { Deployment } from '../../cluster/objects.ts';
import { conditionOf } from '../../cluster/readers.ts';
import { isSameTemplate } from '../../cluster/template-hash.ts';
import { compareText } from '../../selector/requirement.ts';
import { fields, heading } from '../describe/layout.ts';
import { KubectlError } from '../errors.ts';
import type { PodLines, Presenter } from '../presenter.ts';
import { NONE } from '../printers/cells.ts';
import { controlledBy } from '../resources/owned.ts';
import {
  conditionSection,
  creationLine,
  isUnobserved,
  selectorLine,
  workloadCells,
} from './workload.ts';

function replicaSetLines(deployment: Deployment, cluster: Cluster): string[] {
  const sets = controlledBy(cluster, deployment, 'ReplicaSet').sort((left, right) =>
    compareText(left.metadata.creationTimestamp, right.metadata.creationTimestamp),
  );
  const newest = sets.find(({ spec }) => isSameTemplate(spec.template, deployment.spec.template));
  const list = (isNew: boolean): string =>
    sets
      .filter((set) => (set === newest) === isNew)
      .map(
        ({ metadata, spec, status }) =>
          `${metadata.name} (${status.replicas}/${spec.replicas} replicas created)`,
      )
      .join(', ') || NONE;
  return sets.length > 0 ? fields({ OldReplicaSets: list(false), NewReplicaSet: list(true) }) : [];
}

function describeDeployment(deployment: Deployment, cluster: Cluster, pods: PodLines): string[] {
  const { spec, status } = deployment;
  const rolling = spec.strategy.rollingUpdate;
  return [
    ...heading(deployment, creationLine(deployment)),
    ...selectorLine(deployment),
    ...fields({
      Replicas:
        `${spec.replicas} desired | ${status.updatedReplicas ?? 0} updated | ${status.replicas ?? 0} total | ` +
        `${status.availableReplicas ?? 0} available | ${status.unavailableReplicas ?? 0} unavailable`,
      StrategyType: spec.strategy.type,
      MinReadySeconds: spec.minReadySeconds ?? 0,
      RollingUpdateStrategy:
        rolling &&
        `${rolling.maxUnavailable ?? 0} max unavailable, ${rolling.maxSurge ?? 0} max surge`,
    }),
    ...pods.describeTemplate(spec.template),
    ...conditionSection(status.conditions),
    ...replicaSetLines(deployment, cluster),
  ];
}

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
  describe: describeDeployment,
  rolloutProgress: deploymentProgress,
};
