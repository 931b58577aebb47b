import type { Cluster } from '../../../cluster/cluster.ts';
import type { DaemonSet } from '../../../cluster/objects.ts';
import { heading } from '../../describe/layout.ts';
import { describeTemplate } from '../../describe/template.ts';
import { podsStatusLine, selectorLine } from '../../describe/workload.ts';
import { formatLabels } from '../../printers/cells.ts';

export function describe(set: DaemonSet, cluster: Cluster): string[] {
  const { spec, status } = set;
  return [
    ...heading(set, [
      ...selectorLine(set),
      `Node-Selector:\t${formatLabels(spec.template.spec.nodeSelector)}`,
    ]),
    `Desired Number of Nodes Scheduled: ${status.desiredNumberScheduled}`,
    `Current Number of Nodes Scheduled: ${status.currentNumberScheduled}`,
    `Number of Nodes Scheduled with Up-to-date Pods: ${status.updatedNumberScheduled ?? 0}`,
    `Number of Nodes Scheduled with Available Pods: ${status.numberAvailable ?? 0}`,
    `Number of Nodes Misscheduled: ${status.numberMisscheduled}`,
    podsStatusLine(set, cluster),
    ...describeTemplate(set.spec.template),
  ];
}
