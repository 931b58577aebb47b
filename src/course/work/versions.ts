// A lab's work never overwrites other work. What it displaces is kept as an earlier version.

import { replacing, type Entry, type Version } from '../progress/entry.ts';
import { hasOwnSteps, sameActions, sameSteps, startsWith, untimed, type Work } from './work.ts';

export const MAX_VERSIONS = 50;

function contains(whole: Work, part: Work): boolean {
  // The reader's own work is not safe inside someone else's.
  return startsWith(whole, untimed(part)) && (part.shared === true || whole.shared !== true);
}

/** A run of Undos needs only its longest version. Any other version must come back exactly. */
function isRedundant(work: Work, other: Work, isOtherNewer: boolean): boolean {
  if (work.undone !== other.undone || !contains(other, work)) return false;
  return sameSteps(work, other) ? isOtherNewer : work.undone === true;
}

/**
 * The versions that hold something which neither the current work nor another version does.
 * @param versions The newest first.
 */
export function worthKeeping(current: Work, versions: readonly Version<Work>[]): Version<Work>[] {
  const distinct = versions.filter(
    ({ value: work }, index) =>
      hasOwnSteps(work) &&
      !contains(current, work) &&
      !versions.some((other, at) => at !== index && isRedundant(work, other.value, at < index)),
  );
  // Past the limit, steps that were undone go first, and then the oldest versions.
  const kept = distinct
    .toSorted((left, right) => Number(left.value.undone ?? 0) - Number(right.value.undone ?? 0))
    .slice(0, MAX_VERSIONS);
  return distinct.filter((version) => kept.includes(version));
}

export interface WorkChange {
  readonly work: Work;
  readonly at: string;
  /** The work that was typed over, which is not kept. */
  readonly edited?: Work;
  /** The work that lost a step to Undo. */
  readonly undone?: Work;
}

export function withChange(stored: Entry<Work> | undefined, change: WorkChange): Entry<Work> {
  const { value, at, earlier = [] } = replacing(stored, change.work, change.at);
  const [displaced, ...older] = earlier;
  if (!displaced) return { value, at };

  // Another tab may have stored something that this change knows nothing of.
  const is = (work: Work | undefined): boolean => !!work && sameActions(work, displaced.value);
  const marked: Version<Work> = { ...displaced, value: { ...displaced.value, undone: true } };
  const versions = is(change.edited) ? older : [is(change.undone) ? marked : displaced, ...older];
  return { value, at, earlier: worthKeeping(value, versions) };
}
