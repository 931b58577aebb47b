import { expect, test } from 'vitest';
import { sessionOf } from '../testing/session.ts';
import { extended, presetOf } from '../work/work.ts';
import { corefileAfter } from './corefile-replay.ts';
import { asking, startingFrom, stepsOf, withText } from './corefile-work.ts';

const { lab } = await sessionOf('corefile-chain');
const QUERY = { name: 'legacy.example.com', type: 'A' };
const [DEFAULT, HOSTS] = [lab.files.Corefile, lab.files['Corefile.hosts']];
const BROKEN = HOSTS.replace('errors', 'erors');
const OPENING = presetOf(startingFrom(DEFAULT, QUERY.name));

const viewOf = ({ actions }) => corefileAfter(lab, stepsOf(actions, QUERY));
async function typed(work, ...texts) {
  for (const text of texts) work = withText(work, text, (await viewOf(work)).state.running);
  return work;
}

test("the reader's last good file answers from the stored work alone", async () => {
  const work = await typed(OPENING, HOSTS.trim(), HOSTS, BROKEN.trim(), BROKEN);
  const { state, report } = await viewOf(work);
  expect(report.problem).toBeDefined();
  expect(state).toMatchObject({ text: BROKEN, running: HOSTS });
  expect(work.actions).toHaveLength(OPENING.actions.length + 2);
});

test('a broken file with no good one before it has no server', async () => {
  const { state, exchange } = await viewOf({
    actions: [{ type: 'write', file: 'Corefile', text: '{' }],
  });
  expect([state.running, exchange]).toEqual([undefined, undefined]);
});

test('queries add up until another file starts a server, which is asked the last one again', async () => {
  const other = { name: 'two words', type: 'SRV' };
  const asked = [asking(QUERY, 10), asking(other, 30)].reduce(extended, OPENING);
  const seconds = async (work) => (await viewOf(work)).state.askings.map(({ at }) => at);
  expect(await seconds(asked)).toEqual([0, 10, 40]);
  expect(await seconds(await typed(asked, '{', DEFAULT))).toEqual([0, 10, 40]);
  expect((await viewOf(await typed(asked, HOSTS))).state.askings).toEqual([{ ...other, at: 0 }]);
});

test("a shell's commands are not this lab's", () => {
  expect(stepsOf([{ type: 'run', line: 'ls' }], QUERY)).toBeUndefined();
});
