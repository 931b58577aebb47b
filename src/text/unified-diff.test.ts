import { applyPatch } from 'diff';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { DIFF_LIMITS } from './changed-lines.ts';
import { formatDiffTime, unifiedDiff } from './unified-diff.ts';

const lines = (letters) => letters.replace(/./g, '$&\n');
const diff = (from, to, context = 3) =>
  unifiedDiff({ label: 'a', text: from }, { label: 'b', text: to }, context);
const hunks = (from, to, context = 3) =>
  diff(lines(from), lines(to), context).split('\n').slice(2, -1).join('|');

it.each([
  ['a new file', '', 'ab', '@@ -0,0 +1,2 @@|+a|+b'],
  ['an emptied file', 'a', '', '@@ -1 +0,0 @@|-a'],
  ['a repeated line, as low as it goes', 'abc', 'abbc', '@@ -1,3 +1,4 @@| a| b|+b| c'],
  ['a removal opposite an addition', 'aab', 'xab', '@@ -1,3 +1,3 @@|-a|+x| a| b'],
])('shows %s as GNU diff does', (_, from, to, expected) => {
  expect(hunks(from, to)).toBe(expected);
});

it('starts a new hunk only when the contexts do not touch', () => {
  expect(hunks('a12b', 'x12y', 1)).toBe('@@ -1,4 +1,4 @@|-a|+x| 1| 2|-b|+y');
  expect(hunks('a123b', 'x123y', 1)).toBe('@@ -1,2 +1,2 @@|-a|+x| 1|@@ -4,2 +4,2 @@| 3|-b|+y');
});

it('marks a missing final line break, and prints nothing for equal texts', () => {
  expect(diff('a', 'a\n')).toBe(
    '--- a\n+++ b\n@@ -1 +1 @@\n-a\n\\ No newline at end of file\n+a\n',
  );
  expect(diff('a', 'a')).toBe('');
});

it('gives a patch that turns one text into the other', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', 'c'), maxLength: 30 }).map(lines);
  await fc.assert(
    fc.property(text, text, (from, to) => applyPatch(from, diff(from, to)) === to),
    { seed: 1 },
  );
});

it('is still a correct patch past the limit on its search', () => {
  const numbers = Array.from({ length: DIFF_LIMITS.edits * 2 }, (_, index) => `${index}\n`);
  const [from, to] = [numbers.join(''), numbers.toReversed().join('')];
  expect(applyPatch(from, diff(from, to))).toBe(to);
});

it('writes a time with nanoseconds', () => {
  expect(formatDiffTime(1500)).toBe('1970-01-01 00:00:01.500000000 +0000');
});
