import { expect, test } from 'vitest';
import { folderWith } from '../testing/folder.ts';
import { checkLabs } from './testing/check-labs.ts';

const LAB = `version: 1
setup: [echo broken > state]
steps: [{ id: mend, commands: [echo mended > state] }]`;

const CHALLENGE = `version: 1
goals: [{ id: mended, check: prints, run: cat state, matches: mended }]
signs: [{ id: worse, check: prints, run: cat state, matches: worse }]
otherSolution: [echo all mended > state]
mistakes: [{ explainedBy: worse, commands: [echo worse > state] }]`;

const check = (challenge) =>
  checkLabs(
    folderWith({
      'content/labs/ours/lab.yaml': LAB,
      'content/labs/ours/challenge.yaml': challenge,
    }),
  );

test("a team's challenge that is graded as it says passes", async () => {
  await expect(check(CHALLENGE)).resolves.toBeUndefined();
});

test.each([
  ['matches: mended', 'matches: e', 'every goal is already met before'],
  ['matches: worse', 'matches: broken', 'the sign "worse" already matches before'],
  ['matches: mended', 'matches: all', `"mended" is not met after the lab's steps`],
  ['all mended', 'nothing', '"mended" is not met after otherSolution'],
  ['echo worse', 'echo other', 'mistake 1 is explained by "mended"'],
  ['echo worse', 'echo mended', 'mistake 1 solves the challenge'],
  ['matches: mended', "matches: '('", 'goals.0.matches: not a valid regular expression'],
])('with "%s" as "%s", it names the file and the cause', async (from, to, cause) => {
  const changed = CHALLENGE.replace(from, to);
  await expect(check(changed)).rejects.toThrow('labs/ours/challenge.yaml');
  await expect(check(changed)).rejects.toThrow(cause);
});
