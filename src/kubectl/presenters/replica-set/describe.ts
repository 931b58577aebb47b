import type { Cluster } from '../../../cluster/cluster.ts';
import type { ReplicaSet } from '../../../cluster/objects.ts';
import { controlledByLine, heading } from '../../describe/layout.ts';
import { describeTemplate } from '../../describe/template.ts';
import { conditionSection, podsStatusLine, selectorLine } from '../../describe/workload.ts';

export function describe(set: ReplicaSet, cluster: Cluster): string[] {
  return [
    ...heading(set, selectorLine(set)),
    ...controlledByLine(set),
    `Replicas:\t${set.status.replicas} current / ${set.spec.replicas} desired`,
    podsStatusLine(set, cluster),
    ...describeTemplate(set.spec.template),
    ...conditionSection(set.status.conditions),
  ];
}
