// The cells and lines that the five kinds of workload share.

import type { Cluster } from '../../cluster/cluster.ts';
import type { Condition, Job, UpdateStrategy, Workload } from '../../cluster/objects.ts';
import { fields, longDate, section, underlined } from '../describe/layout.ts';
import { KubectlError } from '../errors.ts';
import type { Row } from '../presenter.ts';
import { formatLabelSelector } from '../printers/cells.ts';
import { controlledBy } from '../resources/owned.ts';

export function templateCells({ spec: { template } }: Workload): Row {
  return {
    '+CONTAINERS': template.spec.containers.map(({ name }) => name).join(','),
    '+IMAGES': template.spec.containers.map(({ image }) => image).join(','),
  };
}

export function workloadCells(workload: Workload): Row {
  return { ...templateCells(workload), '+SELECTOR': formatLabelSelector(workload.spec.selector) };
}

export function selectorLine({ spec }: Workload): string[] {
  return fields({ Selector: formatLabelSelector(spec.selector) });
}

export function creationLine({ metadata }: Workload): string[] {
  return fields({ CreationTimestamp: longDate(metadata.creationTimestamp) });
}

export function podsStatusLine(owner: Workload, cluster: Cluster): string {
  const phases = controlledBy(cluster, owner, 'Pod').map(({ status }) => status.phase);
  const count = (phase: string): number => phases.filter((other) => other === phase).length;
  return (
    `Pods Status:\t${count('Running')} Running / ${count('Pending')} Waiting / ` +
    `${count('Succeeded')} Succeeded / ${count('Failed')} Failed`
  );
}

export function conditionSection(conditions: Condition[] = []): string[] {
  const rows = conditions.map(({ type, status, reason = '' }) => `${type} \t${status}\t${reason}`);
  return section('Conditions', underlined(['Type', 'Status', 'Reason'], rows));
}

export function requireRollingUpdate({ type }: UpdateStrategy): void {
  if (type === 'RollingUpdate') return;
  throw new KubectlError('rollout status is only available for RollingUpdate strategy type');
}

/** Whether the controller has yet to see the latest spec. */
export function isUnobserved({ metadata, status }: Exclude<Workload, Job>): boolean {
  return (metadata.generation ?? 0) > (status.observedGeneration ?? 0);
}
