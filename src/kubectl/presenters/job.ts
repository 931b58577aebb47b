import type { Cluster } from '../../cluster/cluster.ts';
import { JOB } from '../../cluster/kinds/job.ts';
import type { Job } from '../../cluster/objects.ts';
import { conditionOf, isTerminating } from '../../cluster/readers.ts';
import { controlledByLine, fields, heading, longDate } from '../describe/layout.ts';
import type { PodLines, Presenter, Row } from '../presenter.ts';
import { formatDuration } from '../printers/age.ts';
import { NONE, UNSET } from '../printers/cells.ts';
import { selectorLine, workloadCells } from './workload.ts';

function jobStatus(job: Job): string {
  const holds = (type: string): boolean => conditionOf(job, type)?.status === 'True';
  const finished = ['Complete', 'Failed'].find(holds);
  if (finished) return finished;
  if (isTerminating(job)) return 'Terminating';
  return ['Suspended', 'FailureTarget', 'SuccessCriteriaMet'].find(holds) ?? 'Running';
}

function jobRow(job: Job, AGE: string, now: number): Row {
  const { completions, parallelism } = job.spec;
  const { startTime, completionTime, succeeded = 0 } = job.status;
  const wanted = completions ?? (parallelism > 1 ? `1 of ${parallelism}` : 1);
  const end = completionTime ? Date.parse(completionTime) : now;
  return {
    STATUS: jobStatus(job),
    COMPLETIONS: `${succeeded}/${wanted}`,
    DURATION: startTime ? formatDuration(end - Date.parse(startTime)) : '',
    AGE,
    ...workloadCells(job),
  };
}

function describeJob(job: Job, _: Cluster, pods: PodLines): string[] {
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
    ...pods.describeTemplate(spec.template),
  ];
}

export const jobPresenter: Presenter<Job> = { type: JOB, columns: jobRow, describe: describeJob };
