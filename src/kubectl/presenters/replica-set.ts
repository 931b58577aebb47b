import { REPLICA_SET } from '../../cluster/kinds/replica-set.ts';
import type { ReplicaSet } from '../../cluster/objects.ts';
import { controlledByLine, heading } from '../describe/layout.ts';
import type { Presenter } from '../presenter.ts';
import { conditionSection, podsStatusLine, selectorLine, workloadCells } from './workload.ts';

export const replicaSetPresenter: Presenter<ReplicaSet> = {
  type: REPLICA_SET,
  columns: (set, AGE) => ({
    DESIRED: set.spec.replicas,
    CURRENT: set.status.replicas,
    READY: set.status.readyReplicas ?? 0,
    AGE,
    ...workloadCells(set),
  }),
  describe: (set, cluster, pods) => [
    ...heading(set, selectorLine(set)),
    ...controlledByLine(set),
    `Replicas:\t${set.status.replicas} current / ${set.spec.replicas} desired`,
    podsStatusLine(set, cluster),
    ...pods.describeTemplate(set.spec.template),
    ...conditionSection(set.status.conditions),
  ],
};
