import type { Cluster } from '../../../cluster/cluster.ts';
import { goPrint } from '../../../cluster/go-json.ts';
import { valuesAt } from '../../../cluster/json.ts';
import type { StatefulSet } from '../../../cluster/objects.ts';
import type { Labels } from '../../../selector/requirement.ts';
import { fields, heading, indent, section } from '../../describe/layout.ts';
import { describeTemplate } from '../../describe/template.ts';
import { creationLine, podsStatusLine, selectorLine } from '../../describe/workload.ts';
import { formatLabels, NONE } from '../../printers/cells.ts';

function claimLines(claim: unknown): string[] {
  const text = (path: string): string => valuesAt(claim, path).map(goPrint).join(' ');
  return [
    ...fields({ Name: text('metadata.name'), StorageClass: text('spec.storageClassName') }),
    ...['Labels', 'Annotations'].map((title) => {
      const pairs = valuesAt(claim, `metadata.${title.toLowerCase()}`) as Labels[];
      return `${title}:\t${formatLabels(pairs[0])}`;
    }),
    ...fields({
      Capacity: text('spec.resources.requests.storage'),
      'Access Modes': `[${text('spec.accessModes')}]`,
    }),
  ];
}

export function describe(set: StatefulSet, cluster: Cluster): string[] {
  const { replicas, updateStrategy, volumeClaimTemplates = [] } = set.spec;
  return [
    ...heading(set, [...creationLine(set), ...selectorLine(set)]),
    `Replicas:\t${replicas} desired | ${set.status.replicas} total`,
    `Update Strategy:\t${updateStrategy.type}`,
    ...indent(fields({ Partition: updateStrategy.rollingUpdate?.partition })),
    podsStatusLine(set, cluster),
    ...describeTemplate(set.spec.template),
    ...section('Volume Claims', volumeClaimTemplates.flatMap(claimLines), NONE),
  ];
}
