import { expect, test } from 'vitest';
import { readLab } from '../../src/course/labs/read-lab.ts';
import { openSession } from '../../src/course/session/open-session.ts';
import { commandsToTap, programsToStart, wordsToTap } from './suggestions.ts';

test.each([
  ['deployment-stray', ['kubectl']],
  ['terraform-count', ['terraform']],
])('every command to tap in %s works', async (id, programs) => {
  const lab = readLab(id, 'test');
  const files = Object.keys(lab.files);
  const { shell } = await openSession(lab);
  for (const line of commandsToTap(lab, files)) expect((await shell.run(line)).exit, line).toBe(0);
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
