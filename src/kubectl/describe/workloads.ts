import type { Cluster } from '../../cluster/cluster.ts';
import { goPrint } from '../../cluster/go-json.ts';
import { valuesAt } from '../../cluster/json.ts';
import type {
  Condition,
  DaemonSet,
  Deployment,
  Job,
  ReplicaSet,
  StatefulSet,
  Workload,
} from '../../cluster/objects.ts';
import { isSameTemplate } from '../../cluster/template-hash.ts';
import { compareText, type Labels } from '../../selector/requirement.ts';
import { formatDuration } from '../printers/age.ts';
import { formatLabels, formatLabelSelector, NONE, UNSET } from '../printers/cells.ts';
import { controlledBy } from '../resources/owned.ts';
import {
  controlledByLine,
  fields,
  heading,
  indent,
  longDate,
  section,
  underlined,
} from './layout.ts';
import { describeTemplate } from './template.ts';

function selectorLine({ spec }: Workload): string[] {
  return fields({ Selector: formatLabelSelector(spec.selector) });
}

function creationLine({ metadata }: Workload): string[] {
  return fields({ CreationTimestamp: longDate(metadata.creationTimestamp) });
}

function podsAndTemplate(owner: Workload, cluster: Cluster): string[] {
  const phases = controlledBy(cluster, owner, 'Pod').map(({ status }) => status.phase);
  const count = (phase: string): number => phases.filter((other) => other === phase).length;
  return [
    `Pods Status:\t${count('Running')} Running / ${count('Pending')} Waiting / ` +
      `${count('Succeeded')} Succeeded / ${count('Failed')} Failed`,
    ...describeTemplate(owner.spec.template),
  ];
}

function conditionSection(conditions: Condition[] = []): string[] {
  const rows = conditions.map(({ type, status, reason = '' }) => `${type} \t${status}\t${reason}`);
  return section('Conditions', underlined(['Type', 'Status', 'Reason'], rows));
}

export function describeReplicaSet(set: ReplicaSet, cluster: Cluster): string[] {
  return [
    ...heading(set, selectorLine(set)),
    ...controlledByLine(set),
    `Replicas:\t${set.status.replicas} current / ${set.spec.replicas} desired`,
    ...podsAndTemplate(set, cluster),
    ...conditionSection(set.status.conditions),
  ];
}

function replicaSetLines(deployment: Deployment, cluster: Cluster): string[] {
  const sets = controlledBy(cluster, deployment, 'ReplicaSet').sort((left, right) =>
    compareText(left.metadata.creationTimestamp, right.metadata.creationTimestamp),
  );
  const newest = sets.find(({ spec }) => isSameTemplate(spec.template, deployment.spec.template));
  const list = (isNew: boolean): string =>
    sets
      .filter((set) => (set === newest) === isNew)
      .map(
        ({ metadata, spec, status }) =>
          `${metadata.name} (${status.replicas}/${spec.replicas} replicas created)`,
      )
      .join(', ') || NONE;
  return sets.length > 0 ? fields({ OldReplicaSets: list(false), NewReplicaSet: list(true) }) : [];
}

export function describeDeployment(deployment: Deployment, cluster: Cluster): string[] {
  const { spec, status } = deployment;
  const rolling = spec.strategy.rollingUpdate;
  return [
    ...heading(deployment, creationLine(deployment)),
    ...selectorLine(deployment),
    ...fields({
      Replicas:
        `${spec.replicas} desired | ${status.updatedReplicas ?? 0} updated | ${status.replicas ?? 0} total | ` +
        `${status.availableReplicas ?? 0} available | ${status.unavailableReplicas ?? 0} unavailable`,
      StrategyType: spec.strategy.type,
      MinReadySeconds: spec.minReadySeconds ?? 0,
      RollingUpdateStrategy:
        rolling &&
        `${rolling.maxUnavailable ?? 0} max unavailable, ${rolling.maxSurge ?? 0} max surge`,
    }),
    ...describeTemplate(spec.template),
    ...conditionSection(status.conditions),
    ...replicaSetLines(deployment, cluster),
  ];
}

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

export function describeStatefulSet(set: StatefulSet, cluster: Cluster): string[] {
  const { replicas, updateStrategy, volumeClaimTemplates = [] } = set.spec;
  return [
    ...heading(set, [...creationLine(set), ...selectorLine(set)]),
    `Replicas:\t${replicas} desired | ${set.status.replicas} total`,
    `Update Strategy:\t${updateStrategy.type}`,
    ...indent(fields({ Partition: updateStrategy.rollingUpdate?.partition })),
    ...podsAndTemplate(set, cluster),
    ...section('Volume Claims', volumeClaimTemplates.flatMap(claimLines), NONE),
  ];
}

export function describeDaemonSet(set: DaemonSet, cluster: Cluster): string[] {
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
    ...podsAndTemplate(set, cluster),
  ];
}

export function describeJob(job: Job): string[] {
  const { spec, status } = job;
  const { startTime, completionTime, active = 0, ready = 0, succeeded = 0, failed = 0 } = status;
  const duration =
    startTime &&
    completionTime &&
    formatDuration(Date.parse(completionTime) - Date.parse(startTime));
  return [
    ...heading(job, selectorLine(job)),
    ...controlledByLine(job),
    ...fields({
      Parallelism: spec.parallelism,
      Completions: spec.completions ?? UNSET,
      'Completion Mode': spec.completionMode,
      Suspend: spec.suspend,
      'Backoff Limit': spec.backoffLimit,
      'TTL Seconds After Finished': spec.ttlSecondsAfterFinished,
      'Start Time': longDate(startTime),
      'Completed At': longDate(completionTime),
      Duration: duration,
      'Active Deadline Seconds': spec.activeDeadlineSeconds && `${spec.activeDeadlineSeconds}s`,
      'Pods Statuses': `${active} Active (${ready} Ready) / ${succeeded} Succeeded / ${failed} Failed`,
      'Completed Indexes':
        spec.completionMode === 'Indexed' ? (status.completedIndexes ?? NONE) : undefined,
    }),
    ...describeTemplate(spec.template),
  ];
}
