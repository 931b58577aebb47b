import { REPLICA_SET } from '../../../cluster/kinds/replica-set.ts';
import type { ReplicaSet } from '../../../cluster/objects.ts';
import type { Presenter } from '../../presenter.ts';
import { workloadCells } from '../workload.ts';

export const replicaSetPresenter: Presenter<ReplicaSet> = {
  type: REPLICA_SET,
  columns: (set, AGE) => ({
    DESIRED: set.spec.replicas,
    CURRENT: set.status.replicas,
    READY: set.status.readyReplicas ?? 0,
    AGE,
    ...workloadCells(set),
  }),
  details: () => import('./describe.ts'),
};
