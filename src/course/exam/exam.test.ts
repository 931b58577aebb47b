import { describe, expect, test } from 'vitest';
import { running } from '../challenges/trial.ts';
import { resolveCourse } from '../course.ts';
import { translator } from '../messages/translate.ts';
import { folderWith } from '../testing/folder.ts';
import { readBank } from './bank.ts';
import { choose, isUsual, selectionOf } from './choose.ts';
import { examOf } from './exam.ts';
import { findLikenesses } from './likenesses.ts';
import { markFile } from './mark.ts';
import { publicFiles } from './public-files.ts';
import { replay } from './replay.ts';
import { fileOf, ownBank, solutionOf, variantOf } from './testing/learners.ts';

const bank = ownBank();
const choice = { seed: 7, incidents: ['incident-letter-case'], questionCount: 5 };
const exam = examOf(choose(bank, choice));
const [incident] = exam.incidents;
const marker = { exam, passMark: 80, replay, t: translator(bank.catalogueIn('en')) };
const idsOf = (items) => items.map(({ id }) => id);

describe('choosing', () => {
  test('a seed spreads the usual exam over the scored chapters', () => {
    const { incidents, questions } = choose(bank, { seed: 1 });
    const perChapter = Map.groupBy(questions, ({ chapter }) => chapter);
    expect([...perChapter.keys()].sort()).toEqual(bank.course.chapters.toSorted());
    expect([...perChapter.values()].map(({ length }) => length).sort()).toEqual([
      2, 3, 3, 3, 3, 3, 3,
    ]);
    expect(new Set(incidents.map(({ needs }) => needs.at(-1))).size).toBe(4);
    expect(idsOf(choose(bank, { seed: 1 }).questions)).toEqual(idsOf(questions));
    expect(idsOf(choose(bank, { seed: 2 }).questions)).not.toEqual(idsOf(questions));
  });

  test('chapters bring their quizzes, and the incidents that need no other', () => {
    const { incidents, questions } = choose(bank, { seed: 1, chapters: ['policies'] });
    expect(idsOf(incidents)).toEqual(['incident-open-database']);
    expect(new Set(questions.map(({ chapter }) => chapter))).toEqual(new Set(['policies']));
  });

  test('an incident whose chapter is hidden is set only by name', () => {
    const settings = `version: 1
hidden: [dns, coredns, terraform]
incidents: [incident-alpine, incident-letter-case, incident-list-item]`;
    const overlay = folderWith({ 'matchbook.yaml': settings });
    const short = readBank('content', resolveCourse('.', { overlay }));
    expect(idsOf(choose(short, { seed: 1 }).incidents)).toEqual(['incident-letter-case']);
    const incidents = ['incident-alpine'];
    expect(idsOf(choose(short, { seed: 1, incidents }).incidents)).toEqual(incidents);
  });

  test.each([
    [{ incidents: ['nope'] }, 'no incident "nope". Choose from: incident-'],
    [{ questions: ['nope'] }, 'no question "nope"'],
    [{ chapters: ['nope'] }, 'no chapter "nope"'],
    [{ chapters: ['stack'], incidentCount: 1 }, 'only 0'],
    [{ incidentCount: 0, questionCount: 0 }, 'no incident and no question'],
  ])('%j is refused', (wish, message) => {
    expect(() => choose(bank, { seed: 1, ...wish })).toThrow(message);
  });

  test('an exam is made again from its identity', () => {
    expect(examOf(selectionOf(bank, exam.identity)).identity).toEqual(exam.identity);
    expect(selectionOf({ ...bank, incidents: [] }, exam.identity)).toBeUndefined();
  });

  test('an exam that was cut down is not its seed’s usual one', () => {
    const usual = examOf(choose(bank, { seed: 7 })).identity;
    expect([usual, exam.identity].map((one) => isUsual(bank, one))).toEqual([true, false]);
  });

  test('the variants differ, but have the fault in one place', () => {
    const { variants } = incident;
    expect(new Set(variants.map(({ lab }) => JSON.stringify(lab.files))).size).toBe(64);
    expect(new Set(variants.map(({ form }) => form.placement)).size).toBe(1);
  });
});

test('no key, solution, hint or explanation has any bearing on the files', () => {
  const rekeyed = (question) => ({
    ...question,
    check: undefined,
    options: question.options.toReversed().map((option) => ({
      ...option,
      id: `other-${option.id}`,
      correct: !option.correct,
      why: '',
      prints: '',
    })),
  });
  const unsolved = ({ lab, challenge, wording, placement }) => ({
    placement,
    lab: { ...lab, id: '', steps: [] },
    challenge: { task: challenge.task && [] },
    wording: {
      title: wording.title,
      symptom: wording.symptom,
      goals: Object.values(wording.goals).map(({ text }) => ({ text })),
    },
  });
  const other = {
    ...bank,
    questions: bank.questions.map((one) => ({
      ...one,
      original: rekeyed(one.original),
      wordedIn: (locale) => rekeyed(one.wordedIn(locale)),
    })),
    incidents: bank.incidents.map((one) => ({
      ...one,
      wordedIn(locale) {
        const whole = one.wordedIn(locale);
        return { ...whole, forms: whole.forms.map(unsolved) };
      },
    })),
  };
  const textOf = (from) => {
    const selection = choose(from, choice);
    return JSON.stringify([
      ...publicFiles(from, selection, examOf(selection), { locales: ['ja'] }),
    ]);
  };
  expect(textOf(other)).toBe(textOf(bank));
});

describe('marking', () => {
  const ada = fileOf(exam, 'Ada');
  const withWork = (work) => ({ ...ada, work: { [incident.token]: work } });
  const markOf = async (file) => (await markFile(file, marker)).incidents[0];

  test('the right answers and the solution earn every point, however the name is typed', async () => {
    const marks = await markFile({ ...ada, name: ' ADA' }, marker);
    expect(marks).toMatchObject({ points: 10, outOf: 10, percent: 100, passed: true });
  });

  test('the questions alone do not pass', async () => {
    const marks = await markFile({ ...ada, work: {} }, marker);
    expect(marks).toMatchObject({
      points: 5,
      passed: false,
      incidents: [{ result: 'not-attempted' }],
    });
  });

  test('a classmate’s commands fail on another variant, and are pointed out', async () => {
    const fileNameOf = (name) => Object.keys(variantOf(exam, incident, name).lab.files)[0];
    const name = ['Bo', 'Cy', 'Di', 'Ed'].find((one) => fileNameOf(one) !== fileNameOf('Ada'));
    const files = [ada, { ...ada, name }, fileOf(exam, 'ada', { isRight: false, type: () => [] })];
    files.push({ ...files[2], name: 'Zoe' });
    const marked = [];
    for (const [path, file] of files.entries())
      marked.push({ path, file, marks: await markFile(file, marker) });

    expect(marked[1].marks.incidents[0]).toMatchObject({ result: 'failed' });
    expect(marked[1].marks.incidents[0].reasons[0]).toContain('At the end');
    expect(findLikenesses(marked, exam)).toEqual([
      { kind: 'same-name', files: [0, 2] },
      { kind: 'same-answers', files: [2, 3] },
      { kind: 'same-commands', incident: incident.id, files: [0, 1] },
    ]);
  });

  test.each([
    ['Ad\u0430 Lovelace', true],
    ['Ada\u2800Lovelace', true],
    ['Zoë O’Brien-Ångström, Jr.', false],
    ['Иван Petrov (Ιωάννης)', false],
    ['山田 たろう', false],
    ['علی\u200cرضا', false],
  ])('whether the name %j is pointed out as a disguise: %s', async (name, isPointedOut) => {
    const file = fileOf(exam, name, { type: () => [] });
    const marked = [{ path: 'a.json', file, marks: await markFile(file, marker) }];
    const disguise = { kind: 'disguised-name', files: ['a.json'] };
    expect(findLikenesses(marked, exam)).toEqual(isPointedOut ? [disguise] : []);
  });

  test('harm is explained to the trainer, who has nothing to undo', async () => {
    const { reasons } = await markOf(withWork({ actions: running(['kubectl delete all --all']) }));
    expect(reasons[0]).toMatch(/came to harm\. At 0 s/);
  });

  test('a recorded outcome is compared, but never decides the result', async () => {
    const actions = running(solutionOf(variantOf(exam, incident, 'Ada')));
    const mark = await markOf(withWork({ actions, outcome: 'another' }));
    expect(mark).toMatchObject({ result: 'solved', replayDiffers: true });
  });

  test('only a file that the workspace has shown can be edited', async () => {
    const write = (file) => ({ type: 'write', file, text: '' });
    const stray = await markOf(withWork({ actions: [write('/root/.kube/config')] }));
    expect(stray).toMatchObject({
      result: 'not-replayed',
      reasons: [expect.stringContaining('never offered')],
    });

    const actions = [write('new-1.yaml'), ...running(['touch a', 'vi b']), write('a'), write('b')];
    expect(await markOf(withWork({ actions }))).toMatchObject({ result: 'failed' });
  });
});
