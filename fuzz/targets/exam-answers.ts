// The file that a learner saves from an exam.

import { deepEqual, equal, ok } from 'node:assert/strict';
import * as fc from 'fast-check';
import { parseAnswerFile } from '../../src/course/exam/answer-file.ts';
import { Desk } from '../../src/course/exam/desk.ts';
import sample from '../../src/course/exam/testing/frozen-v1.json' with { type: 'json' };
import type { TextStorage } from '../../src/course/progress/store.ts';
import type { Target } from '../harness/target.ts';
import { editedJson, JSON_SYNTAX } from '../inputs/edited-json.ts';
import { editedText } from '../inputs/edited-text.ts';
import { ACTIONS } from '../inputs/records.ts';

const work = Object.fromEntries(
  sample.exam.incidents.map((token) => [token, { actions: ACTIONS }]),
);
const files = [sample, { ...sample, work }];

export const target: Target = {
  inputs: fc.oneof(
    editedJson(files),
    editedText({ ...JSON_SYNTAX, samples: files.map((file) => JSON.stringify(file)) }),
  ),
  check(text) {
    const file = parseAnswerFile(text);
    if ('fault' in file) return 'refused';
    deepEqual(file.exam, sample.exam, 'an edit made it a file of another exam');
    // The marker posts the actions to a thread.
    const actions = structuredClone(Object.values(file.work).flatMap((one) => one.actions));
    ok(actions.every(({ type }) => type !== 'draw' && type !== 'nodes'));

    const items = new Map<string, string>();
    const storage: TextStorage = {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
    };
    new Desk(file.exam, file.name, storage).open(file);
    const saved = new Desk(file.exam, file.name, storage).save(file.savedAt);
    deepEqual(saved.answers, file.answers, 'it was lost in a reload');
    equal(Object.values(saved.work).flatMap((one) => one.actions).length, actions.length);
    ok(!('fault' in parseAnswerFile(JSON.stringify(saved))));
    return 'accepted';
  },
};
