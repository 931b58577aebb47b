import type { Job } from '../../../cluster/objects.ts';
import { controlledByLine, fields, heading, longDate } from '../../describe/layout.ts';
import { describeTemplate } from '../../describe/template.ts';
import { selectorLine } from '../../describe/workload.ts';
import { formatDuration } from '../../printers/age.ts';
import { NONE, UNSET } from '../../printers/cells.ts';

export function describe(job: Job): string[] {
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
