import { expect, test } from 'vitest';
import { resolveCourse } from '../course.ts';
import { readChapters } from '../progress/read-chapters.ts';
import { folderWith } from '../testing/folder.ts';
import { checkKey } from './check-key.ts';
import { findQuestion, readQuestions } from './read-questions.ts';

// A version 1 file, frozen: every later release must read it the same.
const VERSION_1 = `version: 1
questions:
  - id: how-many
    prompt: How many?
    check: { lab: sample, step: count }
    options:
      - { id: two, text: Two., why: It is., correct: true, prints: '^2$' }
      - { id: any, text: Three., why: It is not., prints: '3' }
`;

const read = (files, locale = 'en') => readQuestions(locale, folderWith(files));

test('version 1', () => {
  expect(read({ 'en/a.yaml': VERSION_1 }).get('how-many').question).toEqual({
    id: 'how-many',
    prompt: 'How many?',
    check: { lab: 'sample', step: 'count' },
    options: [
      { id: 'two', text: 'Two.', why: 'It is.', correct: true, prints: '^2$' },
      { id: 'any', text: 'Three.', why: 'It is not.', correct: false, prints: '3' },
    ],
  });
});

test.each([
  ['correct: true', 'correct: false', /a\.yaml:3: .*"how-many" has no right answer/],
  ["prints: '3'", 'correct: true', /more than one right answer/],
  ['why: It is not., ', '', /a\.yaml:8: questions\.0\.options\.1\.why/],
  ['id: any', 'id: two', /a\.yaml:8: .*duplicate id "two"/],
  [", prints: '^2$'", '', /right answer needs "prints"/],
  ["'3'", "'('", /not a valid regular expression/],
])('replacing %s with "%s" is a mistake', (from, to, message) => {
  expect(() => read({ 'en/a.yaml': VERSION_1.replace(from, () => to) })).toThrow(message);
});

test('an id is unique across files', () => {
  expect(() => read({ 'en/a.yaml': VERSION_1, 'en/b.yaml': VERSION_1 })).toThrow(
    /b\.yaml: duplicate id "how-many", also in .*a\.yaml/,
  );
});

test('a language uses its own file, and English where it has none', () => {
  const files = {
    'en/a.yaml': VERSION_1,
    'en/b.yaml': VERSION_1.replace('how-many', 'other'),
    'ja/a.yaml': VERSION_1.replace('How many?', 'いくつ？'),
  };
  const prompts = [...read(files, 'ja').values()].map(({ question }) => question.prompt);
  expect(prompts).toEqual(['いくつ？', 'How many?']);
});

test('the key must fit what the command printed, and no wrong option may', () => {
  const filed = findQuestion(read({ 'en/a.yaml': VERSION_1 }), 'how-many', 'page.mdx');
  expect(() => checkKey(filed, '2\n')).not.toThrow();
  expect(() => checkKey(filed, '4\n')).toThrow(/the right answer "two" does not match.*\n4/);

  filed.question.options[1].prints = '\\d';
  expect(() => checkKey(filed, '2\n')).toThrow('the wrong answer "any" matches');
});

test.each(['en', 'ja', 'zh-cn'])('an option’s length does not give it away in %s', (locale) => {
  const quiz = readChapters(resolveCourse('.').chapters, locale).flatMap((one) => one.quiz);
  const lengthOf = ({ text }) => text.replaceAll('`', '').length;
  const longestIsRight = quiz.filter(({ options }) => {
    const longest = Math.max(...options.map(lengthOf));
    return lengthOf(options.find(({ correct }) => correct)) === longest;
  });
  expect(longestIsRight.length / quiz.length).toBeGreaterThan(0.25);
  expect(longestIsRight.length / quiz.length).toBeLessThan(0.45);
});
