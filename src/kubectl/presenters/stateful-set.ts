import type { Cluster } from '../../cluster/cluster.ts';
import { goPrint } from '../../cluster/go-json.ts';
import { valuesAt } from '../../cluster/json.ts';
import { STATEFUL_SET } from '../../cluster/kinds/stateful-set.ts';
import type { StatefulSet } from '../../cluster/objects.ts';
import type { Labels } from '../../selector/requirement.ts';
import { fields, heading, indent, section } from '../describe/layout.ts';
import type { PodLines, Presenter } from '../presenter.ts';
import { formatLabels, NONE } from '../printers/cells.ts';
import {
  creationLine,
  isUnobserved,
  podsStatusLine,
  requireRollingUpdate,
  selectorLine,
  templateCells,
} from './workload.ts';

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

function describeStatefulSet(set: StatefulSet, cluster: Cluster, pods: PodLines): string[] {
  const { replicas, updateStrategy, volumeClaimTemplates = [] } = set.spec;
  return [
    ...heading(set, [...creationLine(set), ...selectorLine(set)]),
    `Replicas:\t${replicas} desired | ${set.status.replicas} total`,
    `Update Strategy:\t${updateStrategy.type}`,
    ...indent(fields({ Partition: updateStrategy.rollingUpdate?.partition })),
    podsStatusLine(set, cluster),
    ...pods.describeTemplate(set.spec.template),
    ...section('Volume Claims', volumeClaimTemplates.flatMap(claimLines), NONE),
  ];
}

function statefulSetProgress(set: StatefulSet): string {
  const { spec, status } = set;
  requireRollingUpdate(spec.updateStrategy);
  if (isUnobserved(set)) return 'Waiting for statefulset spec update to be observed...';
  const {
    readyReplicas = 0,
    updatedReplicas = 0,
    currentReplicas = 0,
    updateRevision = '',
  } = status;
  if (readyReplicas < spec.replicas) {
    return `Waiting for ${spec.replicas - readyReplicas} pods to be ready...`;
  }
  if (spec.updateStrategy.rollingUpdate) {
    const wanted = spec.replicas - (spec.updateStrategy.rollingUpdate.partition ?? 0);
    return updatedReplicas < wanted
      ? `Waiting for partitioned roll out to finish: ${updatedReplicas} out of ${wanted} new pods have been updated...`
      : `partitioned roll out complete: ${updatedReplicas} new pods have been updated...`;
  }
  return updateRevision === status.currentRevision
    ? `statefulset rolling update complete ${currentReplicas} pods at revision ${updateRevision}...`
    : `waiting for statefulset rolling update to complete ${updatedReplicas} pods at revision ${updateRevision}...`;
}

export const statefulSetPresenter: Presenter<StatefulSet> = {
  type: STATEFUL_SET,
  columns: (set, AGE) => ({
    READY: `${set.status.readyReplicas ?? 0}/${set.spec.replicas}`,
    AGE,
    ...templateCells(set),
  }),
  describe: describeStatefulSet,
  rolloutProgress: statefulSetProgress,
};
