import type { LabelSelector } from '../../selector/structured.ts';
import { defineKind, hasNewSpec } from '../define-kind.ts';
import type { KubeObject, PodTemplate } from '../objects.ts';
import { OBJECT_META } from '../schema/meta.ts';
import {
  bool,
  defaulted,
  int32,
  int64,
  kept,
  named,
  pointer,
  string,
  struct,
  unchecked,
} from '../schema/types.ts';
import { validateTemplate } from '../validation/pod.ts';
import { invalidValue, required, type Problems } from '../validation/problems.ts';
import { scheduleProblem } from '../validation/schedule.ts';
import { JOB_SPEC_FIELDS, validateRunsOnce } from './job.ts';

export interface CronJob extends KubeObject {
  spec: {
    schedule: string;
    jobTemplate: { spec: { selector?: LabelSelector; template: PodTemplate } };
  };
}

/** A Job gets its own defaults only when it is made. */
const FUTURE_JOB_SPEC = struct(
  'JobSpec',
  Object.fromEntries(
    Object.entries(JOB_SPEC_FIELDS).map(([key, field]) => [key, { ...field, fallback: undefined }]),
  ),
);

const CRON_JOB_SPEC = struct('CronJobSpec', {
  schedule: kept(string),
  timeZone: pointer(string),
  startingDeadlineSeconds: pointer(int64),
  concurrencyPolicy: defaulted(named('ConcurrencyPolicy'), 'Allow'),
  suspend: defaulted(pointer(bool), false),
  jobTemplate: struct('JobTemplateSpec', { metadata: OBJECT_META, spec: FUTURE_JOB_SPEC }),
  successfulJobsHistoryLimit: defaulted(pointer(int32), 3),
  failedJobsHistoryLimit: defaulted(pointer(int32), 1),
});

function validateSchedule(schedule: string): Problems {
  if (schedule === '') return required('spec.schedule');
  const problem = scheduleProblem(schedule);
  return problem ? invalidValue('spec.schedule', schedule, problem) : [];
}

function validateCronJob({ spec }: CronJob): Problems {
  const { template } = spec.jobTemplate.spec;
  const ofJob = [...validateTemplate(template), ...validateRunsOnce(template)];
  return [
    ...validateSchedule(spec.schedule),
    ...ofJob.map(({ path, message }) => ({ path: `spec.jobTemplate.${path}`, message })),
  ];
}

export const CRON_JOB = defineKind<CronJob>({
  apiVersion: 'batch/v1',
  kind: 'CronJob',
  shortNames: ['cj'],
  inAll: true,
  schema: { spec: CRON_JOB_SPEC, status: pointer(unchecked('CronJobStatus')) },
  firstStatus: {},
  validate: validateCronJob,
  isNewGeneration: hasNewSpec,
  podSpecPath: ['spec', 'jobTemplate', 'spec', 'template', 'spec'],
});
