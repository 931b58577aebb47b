// The cells and rollout checks that the five kinds of workload share.

import type { Job, UpdateStrategy, Workload } from '../../cluster/objects.ts';
import { KubectlError } from '../errors.ts';
import type { Row } from '../presenter.ts';
import { formatLabelSelector } from '../printers/cells.ts';

export function templateCells({ spec: { template } }: Workload): Row {
  return {
    '+CONTAINERS': template.spec.containers.map(({ name }) => name).join(','),
    '+IMAGES': template.spec.containers.map(({ image }) => image).join(','),
  };
}

export function workloadCells(workload: Workload): Row {
  return { ...templateCells(workload), '+SELECTOR': formatLabelSelector(workload.spec.selector) };
}

export function requireRollingUpdate({ type }: UpdateStrategy): void {
  if (type === 'RollingUpdate') return;
  throw new KubectlError('rollout status is only available for RollingUpdate strategy type');
}

/** Whether the controller has yet to see the latest spec. */
export function isUnobserved({ metadata, status }: Exclude<Workload, Job>): boolean {
  return (metadata.generation ?? 0) > (status.observedGeneration ?? 0);
}
