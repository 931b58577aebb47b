import type { LabelSelector } from '../../selector/structured.ts';
import { defineKind, hasNewSpec } from '../define-kind.ts';
import type { IntOrString, KubeObject } from '../objects.ts';
import { LABEL_SELECTOR } from '../schema/meta.ts';
import { intOrString, pointer, replacedWhole, string, struct, unchecked } from '../schema/types.ts';
import { validateOptionalSelector } from '../validation/metadata.ts';
import { invalidValue, when, type Problems } from '../validation/problems.ts';

export interface PodDisruptionBudget extends KubeObject {
  spec: {
    minAvailable?: IntOrString;
    maxUnavailable?: IntOrString;
    selector?: LabelSelector;
    unhealthyPodEvictionPolicy?: string;
  };
}

const POD_DISRUPTION_BUDGET_SPEC = struct('PodDisruptionBudgetSpec', {
  minAvailable: pointer(intOrString),
  selector: replacedWhole(pointer(LABEL_SELECTOR)),
  maxUnavailable: pointer(intOrString),
  unhealthyPodEvictionPolicy: pointer(string),
});

function validateBudget({ spec }: PodDisruptionBudget): Problems {
  const { minAvailable, maxUnavailable, selector } = spec;
  const shown = {
    MinAvailable: minAvailable,
    Selector: selector ?? null,
    MaxUnavailable: maxUnavailable,
    UnhealthyPodEvictionPolicy: spec.unhealthyPodEvictionPolicy ?? null,
  };
  return [
    ...when(
      minAvailable !== undefined && maxUnavailable !== undefined,
      invalidValue('spec', shown, 'minAvailable and maxUnavailable cannot be both set'),
    ),
    ...validateOptionalSelector(selector, 'spec.selector'),
  ];
}

export const POD_DISRUPTION_BUDGET = defineKind<PodDisruptionBudget>({
  apiVersion: 'policy/v1',
  kind: 'PodDisruptionBudget',
  shortNames: ['pdb'],
  schema: {
    spec: POD_DISRUPTION_BUDGET_SPEC,
    status: pointer(unchecked('PodDisruptionBudgetStatus')),
  },
  firstStatus: { currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0 },
  validate: validateBudget,
  isNewGeneration: hasNewSpec,
});
