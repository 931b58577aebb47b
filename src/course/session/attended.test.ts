import { expect, test } from 'vitest';
import { readLab } from '../labs/read-lab.ts';
import { readCatalogue } from '../messages/read-catalogue.ts';
import { run, sessionOf } from '../testing/session.ts';
import { openSession } from './open-session.ts';
import { outcomeOf } from './outcome.ts';
import { viewOf } from './view.ts';

const pass = (seconds) => ({ type: 'pass', seconds });
const typed = (text) => ({ type: 'input', text });
const key = (key) => ({ type: 'key', key });
const LOOP = run('while true; do echo tick; sleep 1; done');

const after = async (...actions) => (await sessionOf('empty-cluster')).after(actions);
const shown = (session) => viewOf(session, {}, readCatalogue('en', 'decisions'));
const lastText = (session) =>
  shown(session)
    .commands.at(-1)
    .output.map(({ text }) => text)
    .join('');

test.each([
  ['a loop', LOOP],
  [
    'a watch',
    run('kubectl apply -f web.yaml; (sleep 3; kubectl delete pods --all) & kubectl get pods -w'),
  ],
  [
    'a loop that ends on the way',
    run('(sleep 4; touch stop) & until [ -e stop ]; do sleep 1; done; date'),
  ],
])(
  '%s goes on second by second with no replay, and ends up as its replay does',
  async (_, command) => {
    const session = await after(command);
    for (let seconds = 1; seconds <= 40; seconds += 1) {
      expect(await session.after([command, pass(seconds)])).toBe(session);
    }
    const replay = await after(command, pass(40));
    expect(outcomeOf(session)).toBe(outcomeOf(replay));
    expect(shown(session)).toEqual(shown(replay));
  },
);

test('fewer seconds, or more under another command, are replayed', async () => {
  const session = await after(LOOP, pass(3));
  const shorter = await session.after([LOOP, pass(2)]);
  expect(lastText(shorter)).toBe(lastText(await after(LOOP, pass(2))));
  expect(lastText(shorter)).not.toBe(lastText(session));
  expect(lastText(await session.after([run('echo other'), pass(4)]))).toBe('other\n');
});

test('what is typed shows in the terminal, but is no part of the output', async () => {
  const session = await after(run('read -p "Name: " name; echo "hi $name"'), typed('you'));
  expect(lastText(session)).toBe('Name: you\nhi you\n');
  expect(session.exchanges).toMatchObject([{ stdout: 'hi you\n', exit: 0 }]);
  expect(shown(session).pause).toBeUndefined();
});

test.each([key('interrupt'), run('true')])('%j stops a running command', async (action) => {
  const { commands, pause } = shown(await after(LOOP, pass(1), action));
  expect(commands[0].exit).toBe(130);
  expect(commands[0].output[0].text).toContain('tick\n^C\n');
  expect(pause).toBeUndefined();
});

test('input with no command to take it changes nothing', async () => {
  const late = [typed('x'), key('end'), pass(9), { type: 'close', isSaved: true }];
  expect(shown(await after(run('ls'), ...late))).toEqual(shown(await after(run('ls'))));
});

test.each([
  [true, 'new\n'],
  [false, 'old\n'],
])('an edit that is closed with isSaved %s leaves %j', async (isSaved, text) => {
  const begun = [run('echo old > a; vi a; cat a'), { type: 'write', file: 'a', text: 'new\n' }];
  expect(shown(await after(...begun)).pause).toEqual({ kind: 'editor', file: 'a' });
  expect(lastText(await after(...begun, { type: 'close', isSaved }))).toBe(text);
});

test("a lab's own command never waits for the reader", async () => {
  const steps = [{ id: 'read', commands: [{ run: 'cat', fails: false }], pause: false }];
  const session = await openSession({ ...readLab('empty-cluster', 'a test'), steps });
  expect((await session.after([run(' cat')])).shell.pause).toBeUndefined();
  expect((await session.after([run('cat -n')])).shell.pause).toEqual({ kind: 'input' });
});

test('clear hides earlier commands, and each command keeps its folder', async () => {
  const lines = ['echo old', 'clear', 'mkdir k8s; cd k8s', 'pwd'];
  const { commands, folder } = shown(await after(...lines.map(run)));
  expect(commands.map((one) => [one.number, one.folder])).toEqual([
    [1, '~'],
    [2, '~'],
    [3, '~/k8s'],
  ]);
  expect(folder).toBe('~/k8s');
});
