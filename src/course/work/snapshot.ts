import type { Version } from '../progress/entry.ts';
import { lastStepAt } from '../session/action.ts';
import type { LinkFault } from './link-address.ts';
import type { EngineFault } from './subject.ts';
import { hasOwnSteps, NO_WORK, startsWith, withActions, type Work } from './work.ts';

export type Notice = EngineFault | LinkFault | 'full' | 'stalled' | 'unchecked';

/** Work that was not replayed, and is shown to the reader as text. */
export interface Held {
  readonly work: Work;
  /** Its result has changed, it names what the lab no longer has, or the engine failed on it. */
  readonly cause: 'changed' | 'foreign' | 'failed';
}

/** All that a lab's page needs in order to draw itself. */
export interface Snapshot<View> {
  readonly work: Work;
  /** The work that `view` shows. It lags behind `work` while `busy`. */
  readonly shown: Work;
  readonly view: View;
  readonly busy: boolean;
  readonly notice: Notice | undefined;
  /** The work is a link's, and nothing has been stored yet. */
  readonly isLink: boolean;
  readonly held: Held | undefined;
  readonly earlier: readonly Version<Work>[];
}

type History = Pick<Snapshot<unknown>, 'work' | 'earlier'>;

/** What a reset, a preset, a link or an import last put aside. */
export function lastDisplaced({ earlier }: History): Work | undefined {
  return earlier.find(({ value }) => !value.undone)?.value;
}

/** What Undo leads to once the reader's own steps are all undone. */
export function beforeStart(history: History): Work | undefined {
  return lastDisplaced(history) ?? (history.work.actions.length > 0 ? NO_WORK : undefined);
}

export function canUndo(history: History): boolean {
  return hasOwnSteps(history.work) || beforeStart(history) !== undefined;
}

/** Work without its last step. */
export function stepBack(work: Work): Work {
  const length = Math.max(lastStepAt(work.actions), work.base ?? 0);
  return withActions(work, work.actions.slice(0, length));
}

/** The version that Redo follows. */
export function undoneVersion({ work, earlier }: History): Work | undefined {
  return earlier.find(
    ({ value }) =>
      value.undone && value.actions.length > work.actions.length && startsWith(value, work),
  )?.value;
}

/** Work with the next of a longer version's steps. */
export function stepTowards(longer: Work, { actions }: Work): Work {
  let length = Math.max(actions.length, longer.base ?? 0) + 1;
  while (longer.actions[length]?.type === 'pass') length += 1;
  return withActions(longer, longer.actions.slice(0, length));
}
