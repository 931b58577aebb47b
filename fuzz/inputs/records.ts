// What a reader's browser stores.

import type { Progress } from '../../src/course/progress/progress.ts';
import type { QuestionKey } from '../../src/course/progress/score.ts';
import type { Action } from '../../src/course/session/action.ts';
import type { Work } from '../../src/course/work/work.ts';

export const ACTIONS: readonly Action[] = [
  { type: 'run', line: 'kubectl get pods' },
  { type: 'write', file: '__proto__', text: 'ポッド\n' },
  { type: 'input', text: 'yes' },
  { type: 'pass', seconds: 12 },
  { type: 'key', key: 'interrupt' },
  { type: 'close', isSaved: true },
];

export const WORK: Work = { actions: ACTIONS, base: 1, outcome: '0123456789ab' };
const UNDONE: Work = { actions: ACTIONS.toReversed(), shared: true, undone: true };

export const QUESTIONS: readonly QuestionKey[] = ['adoption', 'constructor'].map((id) => ({
  id,
  options: [
    { id: 'yes', correct: true },
    { id: 'toString', correct: false },
  ],
}));

const [at, later] = ['2027-01-02T12:00:00.000Z', '2027-02-03T08:30:00.000Z'];
const tries = [
  { choice: 'toString', at },
  { choice: 'yes', at: later },
];

export const PROGRESS: Progress = {
  version: 2,
  answers: {
    adoption: { value: tries, at, earlier: [{ value: [], at }] },
    constructor: { value: tries.slice(1), at: later },
  },
  reviews: { adoption: { value: tries.slice(1), at: later } },
  notes: { 'progress/name': { value: '学', at } },
  ticks: { 'incidents/stray': { value: true, at } },
  labs: { playground: { value: WORK, at: later, earlier: [{ value: UNDONE, at }] } },
};

/** As the first release stored it. */
export const PROGRESS_1 = {
  ...PROGRESS,
  version: 1,
  notes: { 'corefile/chain': { value: '.:53 {}', at } },
  labs: { playground: { value: ACTIONS, at } },
};
