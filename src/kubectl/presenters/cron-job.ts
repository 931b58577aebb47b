import { CRON_JOB, type CronJob } from '../../cluster/kinds/cron-job.ts';
import type { Presenter } from '../presenter.ts';
import { cell, formatLabelSelector, NONE } from '../printers/cells.ts';

/** No controller fills in the status, so the cells are those of a CronJob that has not run. */
export const cronJobPresenter: Presenter<CronJob> = {
  type: CRON_JOB,
  columns: (job, AGE) => ({
    SCHEDULE: cell(job, 'spec.schedule'),
    TIMEZONE: cell(job, 'spec.timeZone', NONE),
    SUSPEND: cell(job, 'spec.suspend') === 'true' ? 'True' : 'False',
    ACTIVE: 0,
    'LAST SCHEDULE': NONE,
    AGE,
    '+CONTAINERS': cell(job, 'spec.jobTemplate.spec.template.spec.containers.name'),
    '+IMAGES': cell(job, 'spec.jobTemplate.spec.template.spec.containers.image'),
    '+SELECTOR': formatLabelSelector(job.spec.jobTemplate.spec.selector),
  }),
};
