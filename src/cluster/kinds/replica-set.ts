import { startReplicaSets } from '../controllers/replica-set/controller.ts';
import { defineKind } from '../define-kind.ts';
import type { ReplicaSet } from '../objects.ts';
import { LABEL_SELECTOR } from '../schema/meta.ts';
import { POD_TEMPLATE_SPEC } from '../schema/pod-spec.ts';
import { defaulted, int32, pointer, struct, unchecked } from '../schema/types.ts';
import type { Problems } from '../validation/problems.ts';
import { validateSelectorChange, validateServer } from '../validation/workloads.ts';
import { WORKLOAD } from './workload.ts';

const REPLICA_SET_SPEC = struct('ReplicaSetSpec', {
  replicas: defaulted(pointer(int32), 1),
  minReadySeconds: int32,
  selector: pointer(LABEL_SELECTOR),
  template: POD_TEMPLATE_SPEC,
});

function validateReplicaSet(set: ReplicaSet, old: ReplicaSet | undefined): Problems {
  return [...validateServer(set, 'deployment'), ...validateSelectorChange(set, old)];
}

export const REPLICA_SET = defineKind<ReplicaSet>({
  ...WORKLOAD,
  apiVersion: 'apps/v1',
  kind: 'ReplicaSet',
  shortNames: ['rs'],
  schema: { spec: REPLICA_SET_SPEC, status: pointer(unchecked('ReplicaSetStatus')) },
  firstStatus: { replicas: 0 },
  validate: validateReplicaSet,
  controllers: [startReplicaSets],
  podCountField: 'replicas',
  scalable: true,
  exposable: true,
});
