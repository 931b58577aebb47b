import { expect, test } from 'vitest';
import { valueIn } from './progress.ts';
import { DAMAGED_KEY, PROGRESS_KEY, ProgressStore } from './store.ts';

// A version 1 record, frozen: every later release must open it whole.
const VERSION_1 = `{
  "version": 1,
  "answers": {
    "membership-remove-hash": {
      "value": [
        { "choice": "two", "at": "2026-12-25T10:00:00.000Z" },
        { "choice": "three", "at": "2026-12-25T10:01:00.000Z" }
      ],
      "at": "2026-12-25T10:01:00.000Z"
    }
  },
  "reviews": {
    "membership-remove-hash": {
      "value": [{ "choice": "three", "at": "2026-12-26T09:00:00.000Z" }],
      "at": "2026-12-26T09:00:00.000Z"
    }
  },
  "notes": { "membership/two-fates": { "value": "The hash.", "at": "2026-12-25T10:02:00.000Z" } },
  "ticks": { "membership/current": { "value": true, "at": "2026-12-25T10:03:00.000Z" } },
  "labs": {
    "replicaset-stray": {
      "value": [{ "type": "write", "file": "a.yaml", "text": "x" }, { "type": "run", "line": "ls" }],
      "at": "2026-12-25T10:04:00.000Z"
    }
  }
}`;

function storageWith(text) {
  const items = new Map(text === undefined ? [] : [[PROGRESS_KEY, text]]);
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, item) => items.set(key, item) };
}

test('a version 1 record opens whole', () => {
  const { progress } = new ProgressStore(storageWith(VERSION_1));
  const choices = valueIn(progress, 'answers', 'membership-remove-hash').map(
    ({ choice }) => choice,
  );
  expect(choices).toEqual(['two', 'three']);
  expect(valueIn(progress, 'reviews', 'membership-remove-hash')).toHaveLength(1);
  expect(valueIn(progress, 'notes', 'membership/two-fates')).toBe('The hash.');
  expect(valueIn(progress, 'ticks', 'membership/current')).toBe(true);
  expect(valueIn(progress, 'labs', 'replicaset-stray')).toHaveLength(2);
});

test('two tabs do not overwrite each other', () => {
  const storage = storageWith();
  const tabs = [new ProgressStore(storage), new ProgressStore(storage)];
  tabs[0].set('notes', 'first', 'a');
  tabs[1].set('notes', 'second', 'b');
  expect(Object.keys(new ProgressStore(storage).progress.notes)).toEqual(['first', 'second']);
});

test("a later release's record is left untouched", () => {
  const storage = storageWith('{"version":2}');
  const store = new ProgressStore(storage);
  store.set('notes', 'id', 'text');
  expect(storage.getItem(PROGRESS_KEY)).toBe('{"version":2}');
  expect(store.storing).toBe(false);
  expect(valueIn(store.progress, 'notes', 'id')).toBe('text');
});

test.each([
  '{"vers',
  'null',
  VERSION_1.replace('2026-12-26', '0026-12-26'),
  VERSION_1.replace('"value": true', '"value": 1'),
  VERSION_1.replace('{', `{"other": ${'['.repeat(16)}${']'.repeat(16)},`),
])('a damaged record is set aside, not lost (%#)', (damaged) => {
  const storage = storageWith(damaged);
  new ProgressStore(storage).set('notes', 'id', 'text');
  expect(storage.getItem(DAMAGED_KEY)).toBe(damaged);
  expect(valueIn(new ProgressStore(storage).progress, 'notes', 'id')).toBe('text');
});

test('with storage full, answers last as long as the page', () => {
  const store = new ProgressStore({
    ...storageWith(VERSION_1),
    setItem() {
      throw new Error('quota');
    },
  });
  store.set('notes', 'first', 'a');
  store.set('notes', 'second', 'b');
  expect(Object.keys(store.progress.notes)).toEqual(['membership/two-fates', 'first', 'second']);
  expect(store.storing).toBe(false);
});

test('__proto__ and constructor are ordinary ids', () => {
  const storage = storageWith();
  new ProgressStore(storage).set('notes', '__proto__', 'text');
  const { progress } = new ProgressStore(storage);
  expect(valueIn(progress, 'notes', '__proto__')).toBe('text');
  expect(valueIn(progress, 'notes', 'constructor')).toBeUndefined();
});
