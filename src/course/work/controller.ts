import type { Action } from '../session/action.ts';
import { WorkKeeper } from './keeper.ts';
import { beforeStart, stepBack, stepTowards, undoneVersion } from './snapshot.ts';
import {
  extended,
  hasOwnSteps,
  NO_WORK,
  presetOf,
  sameActions,
  startsWith,
  type Work,
} from './work.ts';

/** What a reader can do to the work in a lab. */
export class WorkController<View> extends WorkKeeper<View> {
  /** Opens the reader's stored work. */
  resume(): void {
    this.open(this.stored);
  }

  /** Leaves someone else's work for the reader's own. */
  backToOwn(): void {
    const own = this.snapshot.earlier.find(({ value }) => !value.shared && !value.undone);
    if (this.snapshot.isLink) this.resume();
    else this.restore(own?.value ?? NO_WORK);
    this.onMoveOn();
  }

  /** Shows a link's work. It is stored only once the reader changes it. */
  openLink(work: Work): void {
    this.flush();
    this.open(work, true);
  }

  /** Makes an earlier version the current one. */
  restore(work: Work): void {
    this.flush();
    const restored = { ...work, undone: undefined };
    this.save({ work: restored });
    this.open(restored);
  }

  /** Resolves to the view after the action, unless the engine failed. */
  async add(action: Action): Promise<View | undefined> {
    const seen = this.snapshot.work;
    const work = this.latest();
    // The seconds were meant for a command that another tab has dealt with since.
    if (action.type === 'pass' && work !== seen) return undefined;
    return this.change({ work: extended(work, action), edited: work }, action.type !== 'write');
  }

  /** For a keystroke. A lab with its own rule for joining edits gives a function. */
  type(edit: Action | ((work: Work) => Work)): void {
    const work = this.latest();
    const next = typeof edit === 'function' ? edit(work) : extended(work, edit);
    this.keepTyped({ work: next, edited: work });
  }

  undo(): void {
    const { work } = this.snapshot;
    const before = beforeStart(this.snapshot);
    if (hasOwnSteps(work)) void this.change({ work: stepBack(work), undone: work });
    else if (before) this.restore(before);
  }

  redo(): void {
    const longer = undoneVersion(this.snapshot);
    if (!longer) return;
    // Steps that were undone at an earlier visit may have been made in another form of the lab.
    this.whenVerified(longer, () => {
      const { work } = this.snapshot;
      if (!startsWith(longer, work) || sameActions(longer, work)) void this.refresh();
      else void this.change({ work: stepTowards(longer, work) });
    });
  }

  /** Starts again, from nothing or from a preset. */
  reset(preset?: readonly Action[]): void {
    this.restore(preset ? presetOf(preset) : NO_WORK);
  }

  /** Replays held work after all, in the lab as it is today. */
  replayHeld(): void {
    const { held } = this.snapshot;
    if (!held) return;
    this.publish({ held: undefined });
    void this.change({ work: { ...held.work, outcome: undefined, undone: undefined } }, true);
  }

  /** Held work that is the reader's own goes to the earlier versions. */
  dismissHeld(): void {
    const { work, isLink } = this.snapshot;
    if (work === NO_WORK && !isLink) this.save({ work });
    this.publish({ held: undefined });
  }
}
