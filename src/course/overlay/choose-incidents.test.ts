import { expect, test } from 'vitest';
import { resolveCourse } from '../course.ts';
import { folderWith } from '../testing/folder.ts';
import { describeAbsentIncidents } from './absent-incidents.ts';

const OURS = resolveCourse('.', { overlay: 'starter' }).incidents;
const [FIRST, SECOND] = OURS;

const GOALS = `version: 1
goals: [{ id: up, check: prints, run: echo up, matches: up }]
otherSolution: [echo]
mistakes: [{ explainedBy: up, commands: [echo] }]`;

function textOf(...ids) {
  const story = {
    title: 'A',
    symptom: 'B',
    goals: {},
    hints: ['C'],
    debrief: 'D',
    taughtIn: 'dns',
  };
  return JSON.stringify({ version: 1, challenges: ids.map((id) => ({ id, ...story })) });
}

function courseWith(texts, settings = '') {
  const overlay = folderWith({
    'matchbook.yaml': `version: 1\n${settings}`,
    'content/labs/mine/challenge.yaml': GOALS,
    ...Object.fromEntries(
      Object.entries(texts).map(([locale, ids]) => [
        `content/challenges/${locale}.yaml`,
        textOf(...ids),
      ]),
    ),
  });
  const course = resolveCourse('.', { overlay });
  return { ...course, warnings: describeAbsentIncidents('.', overlay, course) };
}

test.each(['en', 'ja'])("a team's incident written in %s follows all of ours", (locale) => {
  expect(OURS.length).toBeGreaterThan(10);
  expect(courseWith({ [locale]: ['mine'] })).toMatchObject({
    incidents: [...OURS, 'mine'],
    warnings: [],
  });
});

test('the settings choose and order both kinds', () => {
  const incidents = [SECOND, 'mine', FIRST];
  const course = courseWith({ en: ['mine', FIRST] }, `incidents: [${incidents}]`);
  expect(course).toMatchObject({ incidents, warnings: [] });
});

test('text that names one of ours is the whole list, with a warning', () => {
  expect(courseWith({ en: ['mine', FIRST] })).toMatchObject({
    incidents: ['mine', FIRST],
    warnings: [expect.stringContaining(`leaves out ${OURS.length - 1} of Matchbook's`)],
  });
});

test('an incident with no text is not passed over in silence', () => {
  expect(courseWith({})).toMatchObject({
    incidents: OURS,
    warnings: [expect.stringContaining('mine/challenge.yaml: this incident is not shown')],
  });
});
