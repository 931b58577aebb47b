import type { Mistake } from '../../../course/files/author-error.ts';

/** In a build's flags, when its faults are for the process that started it to find. */
export const REVIEW_FLAG = 'review';

/** In the workspace, with a line of JSON for each failure. */
export const FAILURES_FILE = 'failures.jsonl';

export interface ComponentFailure {
  /** Where a team's page uses the component, as `FILE:LINE`. */
  readonly place?: string;
  /** What may be the id of the lab that it shows. */
  readonly lab?: string;
  readonly mistakes: readonly Mistake[];
}
