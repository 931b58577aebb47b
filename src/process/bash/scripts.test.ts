import { expect, it } from 'vitest';
import { Shell } from '../../shell/shell.ts';

const run = (script, line = 'bash s') => new Shell({ files: { s: script } }).run(line);

it.each([
  ['#!/bin/sh\r\nA=$(echo a)\r\nfalse\r\necho $A', 'a\n', 0],
  ['', '', 0],
  ['set -e\necho a\nfalse\necho b', 'a\n', 1],
  ['set -e\nfalse || echo a\nfalse && echo b\n! true\nfalse | true\necho c', 'a\nc\n', 0],
  ['set -e\ntrue && false\necho a', '', 1],
  ['set -e\nA=$(false; echo a)\necho $A\nA=$(exit 4)\necho b', 'a\n', 4],
  ['set -e; set +e; false; echo a', 'a\n', 0],
  ['set -euo pipefail\nexit 3 | true\necho a', '', 3],
  ['set -u\necho a\necho $NONE\necho b', 'a\n', 1],
  ['false || exit\necho a', '', 1],
  ['exit 258', '', 2],
])('runs %j as bash does', async (script, stdout, exit) => {
  expect(await run(script)).toMatchObject({ stdout, exit });
});

it('gives a script its own variables and options', async () => {
  const { stdout } = await run(
    'set -e; echo "[$A]"; A=inner; exit',
    'A=outer; sh s; false; echo $A',
  );
  expect(stdout).toBe('[]\nouter\n');
});

it.each([
  [
    'bash s',
    'bash s',
    1,
    'matchbook: the number of processes is over the limit of 500 processes.\n',
  ],
  ['', 'bash none', 127, 'bash: none: No such file or directory\n'],
  ['', './s', 126, 'bash: ./s: Permission denied\n'],
  ['', 'set -v', 2, expect.stringMatching(/^matchbook: set -v is not modelled/)],
])('with %j in the file, refuses %j', async (script, line, exit, stderr) => {
  expect(await run(script, line)).toMatchObject({ stderr, exit });
});

it('tells its host when a real shell would have ended', async () => {
  const shell = new Shell();
  const endings = await Array.fromAsync(
    ['false', 'set -e', 'false', 'true', 'exit'],
    async (line) => {
      await shell.run(line);
      return shell.hasExited;
    },
  );
  expect(endings).toEqual([false, false, true, false, true]);
});
