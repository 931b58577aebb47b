// Which lines differ between two texts. Where several answers are equally short, this leans
// towards the one that GNU diff gives.

import { diffArrays } from 'diff';

/** For each line of the old text, and of the new one, whether the other text lacks it. */
export interface Changed {
  removed: boolean[];
  added: boolean[];
}

/** The search takes time in the square of this. Past it, all lines count as changed. */
export const DIFF_LIMITS = { edits: 2000 } as const;

/** A line that the other text has nowhere is changed for sure, and need not slow the search. */
function search(
  oldLines: readonly string[],
  newLines: readonly string[],
  onStep: () => void,
): Changed {
  const shared = (lines: readonly string[], other: ReadonlySet<string>): [number, string][] =>
    [...lines.entries()].filter(([, line]) => other.has(line));
  const oldShared = shared(oldLines, new Set(newLines));
  const newShared = shared(newLines, new Set(oldLines));
  const comparator = (left: string, right: string): boolean => {
    onStep();
    return left === right;
  };
  const parts = diffArrays(
    oldShared.map(([, line]) => line),
    newShared.map(([, line]) => line),
    { maxEditLength: DIFF_LIMITS.edits, comparator },
  );

  const changed = { removed: oldLines.map(() => true), added: newLines.map(() => true) };
  let [oldAt, newAt] = [0, 0];
  for (const { added, removed, count } of parts ?? []) {
    if (!added && !removed) {
      for (const [index] of oldShared.slice(oldAt, oldAt + count)) changed.removed[index] = false;
      for (const [index] of newShared.slice(newAt, newAt + count)) changed.added[index] = false;
    }
    if (!added) oldAt += count;
    if (!removed) newAt += count;
  }
  return changed;
}

/** The gaps between unchanged lines that hold a change, each named by the lines kept before it. */
function occupiedGaps(changed: readonly boolean[]): Set<number> {
  const gaps = new Set<number>();
  let kept = 0;
  for (const isChanged of changed) {
    if (isChanged) gaps.add(kept);
    else kept += 1;
  }
  return gaps;
}

/** A run of changed lines. It can slide wherever the line that it gains equals the one it loses. */
class Run {
  start = 0;
  end = 0;
  gap = 0;
  readonly #lines: readonly string[];
  readonly #changed: boolean[];

  constructor(lines: readonly string[], changed: boolean[]) {
    this.#lines = lines;
    this.#changed = changed;
  }

  moveToNext(): boolean {
    this.start = this.#changed.indexOf(true, this.end);
    if (this.start === -1) return false;
    this.gap += this.start - this.end;
    this.end = this.start;
    this.#absorbNeighbours();
    return true;
  }

  slideUp(): boolean {
    if (this.start === 0 || this.#lines[this.start - 1] !== this.#lines[this.end - 1]) return false;
    this.#changed[--this.start] = true;
    this.#changed[--this.end] = false;
    this.gap -= 1;
    this.#absorbNeighbours();
    return true;
  }

  slideDown(): boolean {
    if (this.#lines[this.start] !== this.#lines[this.end]) return false;
    this.#changed[this.start++] = false;
    this.#changed[this.end++] = true;
    this.gap += 1;
    this.#absorbNeighbours();
    return true;
  }

  #absorbNeighbours(): void {
    while (this.#changed[this.start - 1]) this.start -= 1;
    while (this.#changed[this.end]) this.end += 1;
  }
}

/** Joins the runs that can meet, and leaves each opposite a change, or else as low as it goes. */
function settleRuns(lines: readonly string[], changed: boolean[], other: readonly boolean[]): void {
  const opposite = occupiedGaps(other);
  const run = new Run(lines, changed);
  while (run.moveToNext()) {
    let length: number;
    let pairedEnd: number | undefined;
    do {
      length = run.end - run.start;
      while (run.slideUp());
      pairedEnd = undefined;
      do {
        if (opposite.has(run.gap)) pairedEnd = run.end;
      } while (run.slideDown());
    } while (length !== run.end - run.start);
    while (run.end > (pairedEnd ?? run.end)) run.slideUp();
  }
}

/**
 * @param horizon How far a change may slide into the lines that both texts start or end with.
 * @param onStep Called for each pair of lines that the search compares.
 */
export function changedLines(
  oldLines: readonly string[],
  newLines: readonly string[],
  horizon = 0,
  onStep = (): void => undefined,
): Changed {
  const shortest = Math.min(oldLines.length, newLines.length);
  let [head, tail] = [0, 0];
  while (head < shortest && oldLines[head] === newLines[head]) head += 1;
  while (head + tail < shortest && oldLines.at(-1 - tail) === newLines.at(-1 - tail)) tail += 1;
  [head, tail] = [Math.max(0, head - horizon), Math.max(0, tail - horizon)];

  const oldMiddle = oldLines.slice(head, oldLines.length - tail);
  const newMiddle = newLines.slice(head, newLines.length - tail);
  const { removed, added } = search(oldMiddle, newMiddle, onStep);
  settleRuns(oldMiddle, removed, added);
  settleRuns(newMiddle, added, removed);

  const unchanged = (count: number): boolean[] => Array.from({ length: count }, () => false);
  return {
    removed: unchanged(head).concat(removed, unchanged(tail)),
    added: unchanged(head).concat(added, unchanged(tail)),
  };
}
