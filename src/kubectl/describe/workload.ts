// The lines that the five kinds of workload share.

import type { Cluster } from '../../cluster/cluster.ts';
import type { Condition, Workload } from '../../cluster/objects.ts';
import { formatLabelSelector } from '../printers/cells.ts';
import { controlledBy } from '../resources/owned.ts';
import { fields, longDate, section, underlined } from './layout.ts';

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
