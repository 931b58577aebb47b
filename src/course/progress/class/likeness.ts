// The signs that two exports come from one learner, or from two.

import { versionsOf } from '../entry.ts';
import type { Progress } from '../progress.ts';

const DAY_MS = 86_400_000;
/** An LMS keeps only the day of an answer, so all its learners have times just after midnight. */
const LMS_TIMES_MS = 10_000;
const SITTING_MS = 30 * 60_000;
const ANSWERS_IN_A_SITTING = 3;

function wordsOf(name: string): string[] {
  // Upper case also joins ß with ss, and both forms of sigma.
  const folded = name.normalize('NFKC').toUpperCase().toLowerCase();
  const visible = folded.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return visible.split(/[\s,.・·]+/).filter(Boolean);
}

/** The same whatever the case, the spacing and the width of the letters. */
export function nameKey(name: string): string {
  return wordsOf(name).join('');
}

/** As when a name was added or completed between two exports. */
export function couldBeOneName(left: string, right: string): boolean {
  const isPartOf = (part: string, whole: string): boolean =>
    wordsOf(part).every((word) => wordsOf(whole).includes(word));
  return nameKey(left) === nameKey(right) || isPartOf(left, right) || isPartOf(right, left);
}

/** What was done at which millisecond. No two learners share such a thing by chance. */
export function historyOf({ answers, ticks, notes, labs }: Progress): Set<string> {
  const tries = Object.entries(answers).flatMap(([id, entry]) =>
    versionsOf(entry).flatMap(({ value }) =>
      value.map(({ choice, at }) => ({ what: `${id} ${choice}`, at })),
    ),
  );
  // Notes and labs take a new time at each change, so they serve only where there is nothing better.
  const sections = tries.length > 0 ? [ticks] : [ticks, notes, labs];
  const others = sections.flatMap((section) =>
    Object.entries<{ readonly at: string }>(section).map(([what, { at }]) => ({ what, at })),
  );
  const exact = [...tries, ...others].filter(({ at }) => Date.parse(at) % DAY_MS > LMS_TIMES_MS);
  return new Set(exact.map(({ what, at }) => `${what} ${Date.parse(at)}`));
}

export function shareHistory(left: ReadonlySet<string>, right: ReadonlySet<string>): boolean {
  return 2 * left.intersection(right).size > Math.min(left.size, right.size);
}

/** One learner does not work through the same questions in two browsers at once. */
export function workedSideBySide(left: Progress, right: Progress): boolean {
  const firstTries = ({ answers }: Progress): [string, number][] =>
    Object.entries(answers).map(([id, { value }]) => [id, Date.parse(value[0]?.at ?? '')]);
  const theirs = new Map(firstTries(right));
  const close = firstTries(left)
    .map(([id, own]) => ({ own, other: theirs.get(id) ?? NaN }))
    .filter(({ own, other }) => own !== other && Math.abs(own - other) < SITTING_MS);
  if (close.length < ANSWERS_IN_A_SITTING) return false;

  const [own, other] = [close.map((pair) => pair.own), close.map((pair) => pair.other)];
  const endedBefore = (first: number[], second: number[]): boolean =>
    first.reduce((a, b) => Math.max(a, b)) < second.reduce((a, b) => Math.min(a, b));
  return !endedBefore(own, other) && !endedBefore(other, own);
}
