import { expect, it } from 'vitest';
import { folderWith } from '../../src/course/testing/folder.ts';
import { runSideBySide } from './side-by-side.mjs';

const step = (name, code) => ({ name, args: ['-e', code] });

async function run(lanes) {
  const printed = [];
  const where = {
    node: process.execPath,
    cwd: folderWith({}),
    print: (text) => printed.push(text),
  };
  return { failed: await runSideBySide(lanes, where), printed };
}

it('runs lanes at once, and prints the output of each step in one piece', async () => {
  // Neither can end until the other has begun.
  const meet = (own, other) =>
    step(
      own,
      `console.log('${own} 1'); fs.writeFileSync('${own}', '');
       while (!fs.existsSync('${other}'));
       console.log('${own} 2');`,
    );
  const { failed, printed } = await run([[meet('a', 'b')], [meet('b', 'a')]]);
  expect(failed).toEqual([]);
  expect(printed.sort()).toEqual([
    expect.stringMatching(/a: done.*\na 1\na 2\n$/),
    expect.stringMatching(/b: done.*\nb 1\nb 2\n$/),
  ]);
});

it('names every step that failed, and still runs those after it', async () => {
  const { failed, printed } = await run([
    [step('exits', 'console.error("why"); process.exit(3)'), step('passes', '')],
    [step('killed', 'process.kill(process.pid, "SIGKILL")')],
  ]);
  expect(failed.sort()).toEqual(['exits', 'killed']);
  expect(printed.join('')).toMatch(/exits: FAILED.*\nwhy\n[^]*passes: done/);
});
