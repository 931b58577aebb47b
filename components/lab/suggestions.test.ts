import { expect, test } from 'vitest';
import { readLab } from '../../src/course/labs/read-lab.ts';
import { openSession } from '../../src/course/session/open-session.ts';
import { commandsToTap, programsToStart, wordsToTap } from './suggestions.ts';

test.each([
  ['deployment-stray', ['kubectl']],
  ['terraform-count', ['terraform']],
])('every command to tap in %s works', (id, programs) => {
  const lab = readLab(id, 'test');
  const files = Object.keys(lab.files);
  const { shell } = openSession(lab);
  const failing = commandsToTap(lab, files).filter((line) => shell.run(line).exit !== 0);
  expect(failing).toEqual([]);
  expect(programsToStart(lab, files)).toEqual(programs);
});

test('the likely words come first, and none is lost', () => {
  expect(wordsToTap(['configmaps', 'deployments', 'events', 'pods'])).toEqual([
    'pods',
    'deployments',
    'configmaps',
    'events',
  ]);
});
