import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeProgress } from '../merge.ts';
import { EMPTY_PROGRESS, withAttempt } from '../progress.ts';
import { signed } from '../testing/class.ts';
import { exportFile } from './export-file.ts';
import { sortIntoLearners } from './learners.ts';

const MORNING = Date.UTC(2027, 0, 11, 9);
const MIDNIGHT = Date.UTC(2027, 0, 11);
const HOUR = 3_600_000;

/** A record that answers one question for each letter, a minute apart. */
function answering(letters, start = MORNING, step = 60_000) {
  return [...letters].reduce((progress, id, index) => {
    const at = new Date(start + index * step).toISOString();
    return withAttempt(progress, 'answers', id, { choice: 'x', at });
  }, EMPTY_PROGRESS);
}

function sort(records, apart = []) {
  const exports = records.map(([name, record], index) =>
    exportFile(`dir/f${index}.json`, signed(name, record, new Date(MORNING + index).toISOString())),
  );
  return sortIntoLearners(exports, apart);
}

const [early, late, elsewhere] = [
  answering('ab'),
  answering('abcd'),
  answering('ef', MORNING + HOUR),
];

test.each([
  ['a later export', ['Ada', early], ['Ada', late], ['Ada'], ['sameHistory']],
  ['one file twice, with no name', ['', late], ['', late], ['f0'], ['sameHistory']],
  ['a name added later', ['', early], ['Ada', late], ['Ada'], ['sameHistory']],
  ['a name completed later', ['Ada', early], ['Ada King', late], ['Ada King'], ['sameHistory']],
  ['case and spacing', ['Ada King', late], [' ADA  king', elsewhere], ['Ada King'], ['sameName']],
  ['a wide space', ['山田太郎', late], ['山田\u3000太郎', elsewhere], ['山田太郎'], ['sameName']],
  ['wide letters', ['Ada', late], ['Ａｄａ\u200b', elsewhere], ['Ada'], ['sameName']],
  [
    'a quiz taken again',
    ['Ada', late],
    ['Ada', answering('abcd', MORNING + HOUR / 6)],
    ['Ada'],
    ['sameName'],
  ],
  ['two with no name', ['', late], ['\u200b', elsewhere], ['f0', 'f1'], []],
  [
    'two in one LMS',
    ['', answering('ab', MIDNIGHT, 1)],
    ['', answering('ab', MIDNIGHT, 1)],
    ['f0', 'f1'],
    [],
  ],
  [
    'namesakes in a room',
    ['Kim', late],
    ['kim', answering('abcd', MORNING + 9)],
    ['Kim', 'kim (2)'],
    ['namesakes'],
  ],
  ['a borrowed file', ['Ada', late], ['Bob', late], ['Ada', 'Bob'], ['sharedHistory']],
])('%s', (_, left, right, names, kinds) => {
  const { learners, notices } = sort([left, right]);
  expect(learners.map(({ name }) => name)).toEqual(names);
  expect(notices.map(({ kind }) => kind)).toEqual(kinds);
});

test('exports are merged as an import would merge them', () => {
  const { learners } = sort([
    ['Ada', late],
    ['Ada', elsewhere],
  ]);
  expect(learners[0].progress.answers).toEqual(mergeProgress(late, elsewhere).answers);
});

test("--apart parts namesakes, and keeps each one's own exports together", () => {
  const { learners } = sort(
    [
      ['Kim', early],
      ['Kim', elsewhere],
      ['Kim', late],
    ],
    ['dir/f2.json'],
  );
  expect(learners.map(({ files }) => files)).toEqual([
    ['dir/f0.json', 'dir/f2.json'],
    ['dir/f1.json'],
  ]);
});

test('every file counts exactly once, under a name of its own', async () => {
  const name = fc.constantFrom('', 'Ada', 'ada', 'Ada (2)', 'Ada King', 'f0', ',');
  const record = fc.constantFrom(
    EMPTY_PROGRESS,
    early,
    late,
    elsewhere,
    answering('abc', MORNING + 9),
  );
  await fc.assert(
    fc.property(fc.array(fc.tuple(name, record), { maxLength: 8 }), (records) => {
      const { learners } = sort(records);
      const files = learners.flatMap((learner) => learner.files);
      expect(files.sort()).toEqual(records.map((_, index) => `dir/f${index}.json`));
      expect(new Set(learners.map((learner) => learner.name)).size).toBe(learners.length);
    }),
  );
});
