import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { running } from '../challenges/trial.ts';
import { parseAnswerFile } from './answer-file.ts';
import { Desk, similarNames } from './desk.ts';
import { storageOf } from './testing/learners.ts';

const frozen = readFileSync(new URL('testing/frozen-v1.json', import.meta.url), 'utf8');
const file = JSON.parse(frozen);
const { exam } = file;
const [incident] = exam.incidents;
const [question] = Object.keys(file.answers);

function browser() {
  const items = new Map();
  const storage = storageOf(items);
  const similar = (name) => similarNames(exam, name, storage, [...items.keys()]);
  return { items, similar, deskOf: (name) => new Desk(exam, name, storage) };
}

test('a file of version 1 opens, and is saved again whole', () => {
  const desk = browser().deskOf(file.name);
  desk.open(parseAnswerFile(frozen));
  expect(desk.fileState).toBe('current');
  expect(desk.save(file.savedAt)).toEqual(file);
  desk.answer(question, '');
  expect([desk.fileState, desk.answers]).toEqual(['behind', {}]);
});

test.each(['1999-01-01T00:00:00.000Z', '2027-01-05 19:00:00+09:00'])(
  'a clock that says %s costs nobody their exam',
  (savedAt) => {
    expect(parseAnswerFile(JSON.stringify({ ...file, savedAt }))).toMatchObject({
      work: file.work,
    });
  },
);

test('an older file does not replace later work, and its own goes to History', () => {
  const desk = browser().deskOf(file.name);
  desk.answer(question, 'aaaaaaaaaaaa');
  desk.store.set('labs', incident, { actions: running(['ls']) });
  desk.open({ ...file, savedAt: '2020-01-01T00:00:00Z' });

  expect(desk.answers).toEqual({ [question]: 'aaaaaaaaaaaa' });
  expect(desk.work[incident].actions).toEqual(running(['ls']));
  expect(desk.store.progress.labs[incident].earlier[0].value).toEqual(file.work[incident]);
  expect(desk.fileState).toBe('behind');
});

test('each learner has a record of their own, apart from the course’s', () => {
  const { deskOf, items } = browser();
  deskOf('Ada').open(file);
  expect([deskOf(' ADA').hasWork, deskOf('Bo').hasWork]).toEqual([true, false]);
  deskOf('$& Bo').sitDown();
  expect([...items.keys()]).toEqual(
    ['ada', '$&bo'].map((key) => `matchbook.exam.${exam.code}.${key}`),
  );
});

test('work under a mistyped name is found, and can be taken along', () => {
  const { deskOf, similar } = browser();
  for (const name of ['Alcie', '王伟']) {
    deskOf(name).open(file);
    deskOf(name).sitDown();
  }
  deskOf('Alicia').sitDown();
  expect(['Alice', 'Robert', '李娜'].map(similar)).toEqual([['Alcie'], [], []]);

  const [same, other] = [deskOf('Alice'), deskOf('Alyce')];
  same.copyFrom(deskOf('Alcie'), () => true);
  other.copyFrom(deskOf('Alcie'), () => false);
  expect([same.answers, same.work]).toEqual([file.answers, file.work]);
  expect([other.answers, other.work]).toEqual([file.answers, {}]);
  expect(other.store.progress.labs[incident].earlier[0].value).toEqual(file.work[incident]);
  expect(deskOf('Alcie').work).toEqual(file.work);
});

const withWork = (work) => ({ work: { [incident]: work } });

test.each([
  ['passed', { passed: true }],
  ['name', { name: ' ' }],
  ['exam', { exam: { ...exam, seed: 8 } }],
  ['exam', { exam: { ...exam, questions: [question] } }],
  ['exam.incidents', { exam: { ...exam, incidents: [incident, incident] } }],
  ['answers', { answers: { aaaaaaaaaaaa: question } }],
  ['work', { work: { aaaaaaaaaaaa: { actions: [] } } }],
  [`work.${incident}.setup`, withWork({ actions: [], setup: [] })],
  [`work.${incident}.actions`, withWork({ actions: [{ type: 'draw', seed: 1 }] })],
  [`work.${incident}.actions`, withWork({ actions: [{ type: 'nodes', count: 5 }] })],
  [`work.${incident}.actions`, withWork({ actions: running(Array(1001).fill('ls')) })],
])('a file with an edited %s is refused', (place, edit) => {
  expect(parseAnswerFile(JSON.stringify({ ...file, ...edit }))).toEqual({
    fault: 'altered',
    place,
  });
});
