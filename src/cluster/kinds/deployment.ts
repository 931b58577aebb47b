import { startDeployments } from '../controllers/deployment/controller.ts';
import { defineKind, hasNewSpec } from '../define-kind.ts';
import { deepEqual } from '../json.ts';
import type { Deployment, UpdateStrategy } from '../objects.ts';
import { LABEL_SELECTOR } from '../schema/meta.ts';
import { POD_TEMPLATE_SPEC } from '../schema/pod-spec.ts';
import {
  bool,
  defaulted,
  int32,
  intOrString,
  named,
  pointer,
  retainingKeys,
  struct,
  unchecked,
} from '../schema/types.ts';
import {
  forbiddenField,
  invalidValue,
  notNegative,
  oneOf,
  when,
  type Problems,
} from '../validation/problems.ts';
import { amountOf, inGoForm, validateAmounts } from '../validation/strategy.ts';
import { validateSelectorChange, validateServer } from '../validation/workloads.ts';
import { WORKLOAD } from './workload.ts';

function completeStrategy(strategy: UpdateStrategy): void {
  if (strategy.type !== 'RollingUpdate') return;
  strategy.rollingUpdate ??= { maxUnavailable: '25%', maxSurge: '25%' };
}

const DEPLOYMENT_STRATEGY = struct(
  'DeploymentStrategy',
  {
    type: defaulted(named('DeploymentStrategyType'), 'RollingUpdate'),
    rollingUpdate: pointer(
      struct('RollingUpdateDeployment', {
        maxUnavailable: defaulted(pointer(intOrString), '25%'),
        maxSurge: defaulted(pointer(intOrString), '25%'),
      }),
    ),
  },
  completeStrategy,
);

const DEPLOYMENT_SPEC = struct('DeploymentSpec', {
  replicas: defaulted(pointer(int32), 1),
  selector: pointer(LABEL_SELECTOR),
  template: POD_TEMPLATE_SPEC,
  strategy: retainingKeys(DEPLOYMENT_STRATEGY),
  minReadySeconds: int32,
  revisionHistoryLimit: defaulted(pointer(int32), 10),
  paused: bool,
  progressDeadlineSeconds: defaulted(pointer(int32), 600),
});

function validateDeploymentStrategy({ type, rollingUpdate }: UpdateStrategy): Problems {
  const path = 'spec.strategy.rollingUpdate';
  if (type === 'Recreate') {
    return when(
      rollingUpdate,
      forbiddenField(path, "may not be specified when strategy `type` is 'Recreate'"),
    );
  }
  if (type !== 'RollingUpdate' || !rollingUpdate)
    return oneOf('spec.strategy', inGoForm(type), ['Recreate', 'RollingUpdate']);

  const { maxUnavailable, maxSurge } = rollingUpdate;
  const cannotMove = amountOf(maxUnavailable) === 0 && amountOf(maxSurge) === 0;
  return [
    ...validateAmounts(rollingUpdate, path),
    ...when(
      cannotMove,
      invalidValue(`${path}.maxUnavailable`, maxUnavailable, 'may not be 0 when `maxSurge` is 0'),
    ),
  ];
}

function validateDeployment(deployment: Deployment, old: Deployment | undefined): Problems {
  const {
    strategy,
    revisionHistoryLimit,
    progressDeadlineSeconds,
    minReadySeconds = 0,
  } = deployment.spec;
  return [
    ...validateServer(deployment, 'deployment'),
    ...validateDeploymentStrategy(strategy),
    ...notNegative('spec.revisionHistoryLimit', revisionHistoryLimit),
    ...notNegative('spec.progressDeadlineSeconds', progressDeadlineSeconds),
    ...when(
      progressDeadlineSeconds <= minReadySeconds,
      invalidValue(
        'spec.progressDeadlineSeconds',
        progressDeadlineSeconds,
        'must be greater than minReadySeconds',
      ),
    ),
    ...validateSelectorChange(deployment, old),
  ];
}

/** The annotations count, because they are copied to the ReplicaSet. */
function isNewGeneration(deployment: Deployment, old: Deployment): boolean {
  const isReannotated = !deepEqual(deployment.metadata.annotations, old.metadata.annotations);
  return isReannotated || hasNewSpec(deployment, old);
}

export const DEPLOYMENT = defineKind<Deployment>({
  ...WORKLOAD,
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  shortNames: ['deploy'],
  schema: { spec: DEPLOYMENT_SPEC, status: pointer(unchecked('DeploymentStatus')) },
  firstStatus: {},
  validate: validateDeployment,
  isNewGeneration,
  controllers: [startDeployments],
  podCountField: 'replicas',
  scalable: true,
  exposable: true,
  revisionKind: 'ReplicaSet',
});
