import type { Cluster } from '../../../cluster/cluster.ts';
import type { Deployment } from '../../../cluster/objects.ts';
import { isSameTemplate } from '../../../cluster/template-hash.ts';
import { compareText } from '../../../text/compare.ts';
import { fields, heading } from '../../describe/layout.ts';
import { describeTemplate } from '../../describe/template.ts';
import { conditionSection, creationLine, selectorLine } from '../../describe/workload.ts';
import { NONE } from '../../printers/cells.ts';
import { controlledBy } from '../../resources/owned.ts';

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

export function describe(deployment: Deployment, cluster: Cluster): string[] {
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
    ...describeTemplate(spec.template),
    ...conditionSection(status.conditions),
    ...replicaSetLines(deployment, cluster),
  ];
}
