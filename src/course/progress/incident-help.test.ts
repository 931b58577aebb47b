import { expect, test } from 'vitest';
import { helpWith, withHelp } from './incident-help.ts';
import { mergeProgress } from './merge.ts';
import { EMPTY_PROGRESS, withEntry } from './progress.ts';
import { day } from './testing/records.ts';

const twoHints = withHelp(EMPTY_PROGRESS, 'dns', { hints: 2 }, day(1));

test("another variant's first hint, or another browser, does not lower the count", () => {
  expect(helpWith(withHelp(twoHints, 'dns', { hints: 1 }, day(2)), 'dns').hints).toBe(2);
  const elsewhere = withHelp(EMPTY_PROGRESS, 'dns', { sawSolution: true }, day(2));
  expect(helpWith(mergeProgress(twoHints, elsewhere), 'dns')).toEqual({
    hints: 2,
    sawSolution: true,
  });
});

test('reading the solution after solving it is not help', () => {
  const solved = withEntry(twoHints, 'ticks', 'incidents/dns', { value: true, at: day(2) });
  expect(withHelp(solved, 'dns', { sawSolution: true }, day(3))).toBe(solved);
});

test('the stored form stays readable', () => {
  const note = { value: 'hints=3 solution', at: day(1) };
  const stored = withEntry(EMPTY_PROGRESS, 'notes', 'incidents/dns/help', note);
  expect(helpWith(stored, 'dns')).toEqual({ hints: 3, sawSolution: true });
  expect(helpWith(stored, 'other')).toBeUndefined();
});
