import { startStatefulSets } from '../controllers/stateful-set/controller.ts';
import type { KindBody } from '../define-kind.ts';
import { deepEqual } from '../json.ts';
import type { StatefulSet, UpdateStrategy } from '../objects.ts';
import { LABEL_SELECTOR, OBJECT_META } from '../schema/meta.ts';
import { POD_TEMPLATE_SPEC } from '../schema/pod-spec.ts';
import {
  defaulted,
  int32,
  intOrString,
  kept,
  list,
  named,
  pointer,
  resourceList,
  string,
  stringMap,
  struct,
  unchecked,
} from '../schema/types.ts';
import { PERSISTENT_VOLUME_CLAIM_SPEC } from '../schema/volume.ts';
import { dnsLabelProblems } from '../validation/names.ts';
import {
  each,
  forbiddenField,
  invalidValue,
  notNegative,
  oneOf,
  when,
  type Problems,
} from '../validation/problems.ts';
import { validateClaimSpec } from '../validation/claims.ts';
import { validateServer } from '../validation/workloads.ts';

const STATEFUL_SET_CHANGES = [
  'replicas',
  'ordinals',
  'template',
  'updateStrategy',
  'revisionHistoryLimit',
  'persistentVolumeClaimRetentionPolicy',
  'minReadySeconds',
];

function completeStrategy(strategy: Partial<UpdateStrategy>): void {
  // The field is behind a feature gate that is off in 1.34.
  delete strategy.rollingUpdate?.maxUnavailable;
  if (strategy.type) return;
  strategy.type = 'RollingUpdate';
  strategy.rollingUpdate ??= { partition: 0 };
}

const STATEFUL_SET_UPDATE_STRATEGY = struct(
  'StatefulSetUpdateStrategy',
  {
    type: named('StatefulSetUpdateStrategyType'),
    rollingUpdate: pointer(
      struct('RollingUpdateStatefulSetStrategy', {
        partition: defaulted(pointer(int32), 0),
        maxUnavailable: pointer(intOrString),
      }),
    ),
  },
  completeStrategy,
);

const CLAIM_TEMPLATE = struct('PersistentVolumeClaim', {
  apiVersion: defaulted(string, 'v1'),
  kind: defaulted(string, 'PersistentVolumeClaim'),
  metadata: OBJECT_META,
  spec: PERSISTENT_VOLUME_CLAIM_SPEC,
  status: struct('PersistentVolumeClaimStatus', {
    phase: defaulted(string, 'Pending'),
    accessModes: list(named('PersistentVolumeAccessMode')),
    capacity: resourceList,
    conditions: list(unchecked('PersistentVolumeClaimCondition')),
    allocatedResources: resourceList,
    allocatedResourceStatuses: stringMap,
    currentVolumeAttributesClassName: pointer(string),
    modifyVolumeStatus: pointer(unchecked('ModifyVolumeStatus')),
  }),
});

const STATEFUL_SET_SPEC = struct('StatefulSetSpec', {
  replicas: defaulted(pointer(int32), 1),
  selector: pointer(LABEL_SELECTOR),
  template: POD_TEMPLATE_SPEC,
  volumeClaimTemplates: list(CLAIM_TEMPLATE),
  serviceName: kept(string),
  podManagementPolicy: defaulted(named('PodManagementPolicyType'), 'OrderedReady'),
  updateStrategy: STATEFUL_SET_UPDATE_STRATEGY,
  minReadySeconds: int32,
  revisionHistoryLimit: defaulted(pointer(int32), 10),
  persistentVolumeClaimRetentionPolicy: defaulted(
    pointer(
      struct('StatefulSetPersistentVolumeClaimRetentionPolicy', {
        whenDeleted: defaulted(string, 'Retain'),
        whenScaled: defaulted(string, 'Retain'),
      }),
    ),
    {},
  ),
  ordinals: pointer(struct('StatefulSetOrdinals', { start: kept(int32) })),
});

function validateStatefulSetStrategy(strategy: UpdateStrategy): Problems {
  const path = 'spec.updateStrategy';
  const { type, rollingUpdate } = strategy;
  if (type === 'RollingUpdate')
    return notNegative(`${path}.rollingUpdate.partition`, rollingUpdate?.partition);
  if (type !== 'OnDelete')
    return invalidValue(path, strategy, "must be 'RollingUpdate' or 'OnDelete'");
  const detail = "only allowed for updateStrategy 'RollingUpdate'";
  return when(rollingUpdate, invalidValue(`${path}.rollingUpdate`, rollingUpdate, detail));
}

function validateStatefulSet(set: StatefulSet, old: StatefulSet | undefined): Problems {
  const { podManagementPolicy, updateStrategy, volumeClaimTemplates, ordinals } = set.spec;
  const fixedPart = ({ spec }: StatefulSet): object =>
    Object.fromEntries(Object.entries(spec).filter(([key]) => !STATEFUL_SET_CHANGES.includes(key)));
  const allowed = STATEFUL_SET_CHANGES.map((key) => `'${key}'`)
    .join(', ')
    .replace(/,(?= \S+$)/, ' and');
  return [
    ...when(
      podManagementPolicy !== 'OrderedReady' && podManagementPolicy !== 'Parallel',
      invalidValue(
        'spec.podManagementPolicy',
        podManagementPolicy,
        "must be 'OrderedReady' or 'Parallel'",
      ),
    ),
    ...validateStatefulSetStrategy(updateStrategy),
    ...Object.entries(set.spec.persistentVolumeClaimRetentionPolicy).flatMap(([key, policy]) =>
      oneOf(`spec.persistentVolumeClaimRetentionPolicy.${key}`, policy, ['Retain', 'Delete']),
    ),
    ...each('spec.volumeClaimTemplates', volumeClaimTemplates, ({ spec }, at) =>
      validateClaimSpec(spec, `${at}.spec`),
    ),
    ...notNegative('spec.ordinals.start', ordinals?.start),
    ...validateServer(
      set,
      'statefulset',
      volumeClaimTemplates?.map(({ metadata }) => metadata.name ?? ''),
    ),
    ...when(
      old && !deepEqual(fixedPart(set), fixedPart(old)),
      forbiddenField(
        'spec',
        `updates to statefulset spec for fields other than ${allowed} are forbidden`,
      ),
    ),
  ];
}

export const STATEFUL_SET_BODY: KindBody<StatefulSet> = {
  schema: { spec: STATEFUL_SET_SPEC, status: pointer(unchecked('StatefulSetStatus')) },
  firstStatus: { replicas: 0, availableReplicas: 0 },
  nameProblems: dnsLabelProblems,
  validate: validateStatefulSet,
  controllers: [startStatefulSets],
  podCountField: 'replicas',
};
