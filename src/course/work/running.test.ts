import { describe, expect, test } from 'vitest';
import { mergeProgress } from '../progress/merge.ts';
import { isActionList, withAction } from '../session/action.ts';
import { run } from '../testing/session.ts';
import { openTab, storageWith } from './testing/tabs.ts';

const pass = (seconds) => ({ type: 'pass', seconds });
const STOP = { type: 'key', key: 'interrupt' };
const WATCH = run('watch');
const actionsIn = (tab) => tab.lab.snapshot.work.actions;

async function watching(storage, seconds) {
  const tab = openTab(storage);
  await tab.lab.add(WATCH);
  for (let second = 0; second < seconds; second += 1) await tab.lab.add(pass(1));
  return tab;
}

test('seconds in a row are one action, come back after a reload, and leave History alone', async () => {
  const storage = storageWith();
  const tab = await watching(storage, 5);
  expect(tab.earlier()).toEqual([]);
  const reloaded = openTab(storage);
  await reloaded.shown();
  expect(reloaded.lab.snapshot).toMatchObject({ notice: undefined, held: undefined });
  expect(actionsIn(reloaded)).toEqual([WATCH, pass(5)]);
});

test('leaving in the middle of a second keeps work that can be checked', async () => {
  const storage = storageWith();
  const tab = await watching(storage, 2);
  void tab.lab.add(pass(1));
  tab.lab.flush();
  const reloaded = openTab(storage);
  expect(actionsIn(reloaded)).toEqual([WATCH, pass(2)]);
  await reloaded.shown();
  expect(reloaded.lab.snapshot.notice).toBeUndefined();
});

test('Undo and Redo move a step together with the time after it', async () => {
  const tab = await watching(storageWith(), 3);
  await tab.lab.add(STOP);
  const seen = [];
  for (const control of ['undo', 'undo', 'redo', 'redo']) {
    tab.lab[control]();
    await tab.shown();
    seen.push(actionsIn(tab));
  }
  expect(seen).toEqual([[WATCH, pass(3)], [], [WATCH, pass(3)], [WATCH, pass(3), STOP]]);
});

describe('a second in one tab never displaces a step in another', () => {
  async function twoTabs() {
    const storage = storageWith();
    const ticking = await watching(storage, 2);
    const other = openTab(storage);
    await other.shown();
    return { ticking, other };
  }

  async function expectStopped({ ticking, other }) {
    for (const tab of [ticking, other]) {
      tab.store.refresh();
      await tab.shown();
      expect(actionsIn(tab)).toEqual([WATCH, pass(2), STOP]);
      expect(tab.earlier()).toEqual([]);
    }
  }

  test('after it', async () => {
    const tabs = await twoTabs();
    await tabs.other.lab.add(STOP);
    await tabs.ticking.lab.add(pass(1));
    await expectStopped(tabs);
  });

  test.each(['first', 'second'])('when the step is stored %s', async (order) => {
    const tabs = await twoTabs();
    const both = [() => tabs.other.lab.add(STOP), () => tabs.ticking.lab.add(pass(1))];
    await Promise.all((order === 'first' ? both : both.reverse()).map((start) => start()));
    await expectStopped(tabs);
  });
});

test('an import of the same work at another second adds no version', async () => {
  const [short, long] = [await watching(storageWith(), 2), await watching(storageWith(), 4)];
  const { labs } = mergeProgress(short.store.progress, long.store.progress);
  expect(labs.lab.earlier).toBeUndefined();
});

test('however long a command runs, its actions can be read back', () => {
  const actions = withAction([WATCH, pass(3590)], pass(60));
  expect(actions).toEqual([WATCH, pass(3590), pass(60)]);
  expect(isActionList(actions)).toBe(true);
});

test.each([
  ...[0, -1, 1.5, 3601, '1', null].map(pass),
  { type: 'input', text: 'two\nlines' },
  { type: 'input' },
  { type: 'key', key: 'constructor' },
  { type: 'close', isSaved: 'yes' },
  { type: 'other', isSaved: true },
])('%j is no action', (action) => {
  expect(isActionList([action])).toBe(false);
});
