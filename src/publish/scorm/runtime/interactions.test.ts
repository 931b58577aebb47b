import { Scorm12API, Scorm2004API } from 'scorm-again';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { withAttempt } from '../../../course/progress/progress.ts';
import { withNewRound, withOtherRound } from '../../../course/progress/rounds.ts';
import { questionNamed } from '../../../course/progress/testing/records.ts';
import { describeCourse } from '../describe-course.ts';
import { DIALECTS } from './editions.ts';
import { descriptionOf } from './interactions.ts';
import { LearnerRecord } from './learner-record.ts';
import { Lms } from './lms.ts';

const [a, b, unscored] = ['a', 'b', 'unscored'].map(questionNamed);
const descriptions = { a: descriptionOf('Is `a`\n  ours?', 'zh-CN') };
const SMALL = {
  passMark: 50,
  languages: [{ locale: 'zh-cn', quiz: [a, b], descriptions }],
  questions: [a, b, unscored],
};

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 11, 9, 5, 7, 123) }));
afterEach(() => vi.useRealTimers());

function later() {
  vi.setSystemTime(Date.now() + 60_000);
  return new Date().toISOString();
}

/** scorm-again judges each value, and `values` lasts from one session to the next. */
function lmsFor(edition, course = SMALL) {
  const { calls } = DIALECTS[edition];
  const lms = { values: {}, refused: [], supports: () => true };

  lms.launch = () => {
    const real = new (edition === '1.2' ? Scorm12API : Scorm2004API)({ logLevel: 5 });
    real.loadFromFlattenedJSON(lms.values);
    const api = {
      [calls.initialize]: () => real[calls.initialize](''),
      [calls.commit]: () => real[calls.commit](''),
      [calls.get]: (name) => (lms.supports(name) ? real[calls.get](name) : ''),
      [calls.set]: (name, value) => {
        const result = lms.supports(name) ? real[calls.set](name, value) : 'false';
        if (result === 'true') lms.values[name] = value;
        else lms.refused.push(`${name}=${value}`);
        return result;
      },
    };
    later();
    const record = new LearnerRecord({ ...course, edition }, new Lms(api, edition), () => ({}));
    const change = (next) => {
      record.progress = next(record.progress, later());
      return record.save(1);
    };
    record.save(0);
    const answer = (id, choice) =>
      change((progress, at) => withAttempt(progress, 'answers', id, { choice, at }));
    return { change, answer };
  };

  lms.interactions = () => {
    const list = [];
    for (const [name, value] of Object.entries(lms.values)) {
      const [, index, field] = /^cmi\.interactions\.(\d+)\.(.+)/.exec(name) ?? [];
      if (field) list[index] = { ...list[index], [field]: value };
    }
    return list;
  };
  return lms;
}

const firstAnswerAt = new Date(2027, 0, 11, 9, 7, 7).toISOString().replace('.000', '.12');

describe.each([
  [
    '1.2',
    { 'correct_responses.0.pattern': 'a', student_response: 'c', result: 'wrong' },
    { time: '09:07:07' },
  ],
  [
    '2004',
    { 'correct_responses.0.pattern': 'right', learner_response: 'worse', result: 'incorrect' },
    { timestamp: firstAnswerAt, description: '{lang=zh-CN}Is a ours?' },
  ],
])('SCORM %s', (edition, response, details) => {
  const idsIn = (lms) => lms.interactions().map(({ id }) => id);

  test('a first try is reported, and only a scored one has a weight', () => {
    const lms = lmsFor(edition);
    const { answer } = lms.launch();
    answer('a', 'worse');
    answer('a', 'right');
    answer('unscored', 'right');
    expect(lms.interactions()).toEqual([
      { id: 'a', type: 'choice', weighting: '1', ...response, ...details },
      expect.objectContaining({ id: 'unscored', weighting: '0', result: 'correct' }),
    ]);
    expect(lms.refused).toEqual([]);
  });

  test('later sessions add a retake and a new answer, and repeat nothing', () => {
    const lms = lmsFor(edition);
    lms.launch().answer('b', 'wrong');
    const [first] = lms.interactions();
    lms.launch().answer('a', 'right');

    const { change, answer } = lms.launch();
    change((progress, at) => withNewRound(progress, ['b'], at));
    answer('b', 'right');
    change((progress, at) => withOtherRound(progress, ['b'], at));
    change((progress, at) => withOtherRound(progress, ['b'], at));
    lms.launch();
    expect(idsIn(lms)).toEqual(['b', 'a', 'b']);
    expect(lms.interactions()[0]).toEqual(first);
    expect(lms.refused).toEqual([]);
  });

  test.each([
    ['any interaction', /interactions/],
    ['a second interaction', /interactions\.1\./],
    ['a result', /\.result$/],
  ])('an LMS that refuses %s loses nothing else, and can catch up', (_, refused) => {
    const lms = lmsFor(edition);
    lms.supports = (name) => !refused.test(name);
    const { answer } = lms.launch();
    expect([answer('b', 'right'), answer('a', 'right')]).toEqual([undefined, undefined]);
    expect(lms.values[DIALECTS[edition].rawScore]).toBe('100');

    lms.supports = () => true;
    lms.launch();
    expect(idsIn(lms)).toEqual(['b', 'a']);
  });

  test('every question of the course is valid in the data model', () => {
    const course = describeCourse({ languages: [edition === '1.2' ? 'ja' : 'en'] }, edition);
    const lms = lmsFor(edition, course);
    const answerAll = (start, at) =>
      course.questions.reduce(
        (progress, { id, options }) =>
          withAttempt(progress, 'answers', id, { choice: options.at(-1).id, at }),
        start,
      );
    lms.launch().change(answerAll);
    expect(lms.refused).toEqual([]);
    expect(idsIn(lms)).toEqual(course.questions.map(({ id }) => id));
  });
});
