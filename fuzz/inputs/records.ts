// What a reader's browser stores.

import type { Progress } from '../../src/course/progress/progress.ts';
import type { QuestionKey } from '../../src/course/progress/score.ts';
import type { Action } from '../../src/course/session/action.ts';

export const ACTIONS: readonly Action[] = [
  { type: 'run', line: 'kubectl get pods' },
  { type: 'write', file: '__proto__', text: 'ポッド\n' },
];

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
  version: 1,
  answers: { adoption: { value: tries, at }, constructor: { value: tries.slice(1), at: later } },
  reviews: { adoption: { value: tries.slice(1), at: later } },
  notes: { 'progress/name': { value: '学', at } },
  ticks: { 'incidents/stray': { value: true, at } },
  labs: { playground: { value: ACTIONS, at } },
};
