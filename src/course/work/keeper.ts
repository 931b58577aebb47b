import type { ProgressStore } from '../progress/store.ts';
import { MAX_ACTIONS } from '../session/action.ts';
import { Shelf } from './shelf.ts';
import type { Held, Notice, Snapshot } from './snapshot.ts';
import { verdictOn, type EngineFault, type Evaluation, type Subject } from './subject.ts';
import type { WorkChange } from './versions.ts';
import { ANY_OUTCOME, commandCount, NO_WORK, presetOf, sameSteps, type Work } from './work.ts';

/** Typing is stored at once, but errors would flicker if it were also evaluated at once. */
const TYPING_PAUSE_MS = 300;

type Change = Omit<WorkChange, 'at'>;

/** One request to evaluate the work. */
interface Turn {
  readonly work: Work;
  readonly epoch: number;
  readonly number: number;
  readonly isUnstored: boolean;
}

/**
 * Keeps a lab's work, its view and the store in step. An edit is stored as it is made. A command is stored
 * once the engine has answered, so that one which never ends is not replayed at every visit.
 */
export class WorkKeeper<View> {
  #subject: Subject<View>;
  #snapshot: Snapshot<View>;
  #store: ProgressStore | undefined;
  #shelf: Shelf | undefined;
  /** The last work that was opened or stored. A command that fails falls back to it. */
  #settled = NO_WORK;
  /** Work that was opened, and has yet to be compared with what it led to when it was made. */
  #unchecked: Work | undefined;
  /** The outcomes that the engine has given in this page. */
  readonly #outcomes = new Set<string | undefined>();
  #queue: Promise<unknown> = Promise.resolve();
  /** Evaluations that were asked for in an earlier epoch are dropped. */
  #epoch = 0;
  #turns = 0;
  #typing: ReturnType<typeof setTimeout> | undefined;
  #retry: () => unknown = () => undefined;

  onChange: (snapshot: Snapshot<View>) => void = () => undefined;
  /** The reader has changed the work or left a link, which a reload must then not bring back. */
  onMoveOn: () => void = () => undefined;

  /** @param view The view of no work, which the build has worked out. */
  constructor(subject: Subject<View>, view: View) {
    this.#subject = subject;
    const idle = { busy: false, notice: undefined, isLink: false, held: undefined, earlier: [] };
    this.#snapshot = { work: NO_WORK, shown: NO_WORK, view, ...idle };
  }

  get snapshot(): Snapshot<View> {
    return this.#snapshot;
  }

  get id(): string {
    return this.#subject.id;
  }

  protected get stored(): Work {
    return this.#shelf?.current ?? NO_WORK;
  }

  /** Follows the store from now on. Returns a function that stops it. */
  connect(store: ProgressStore): () => void {
    this.#store = store;
    this.#shelf = new Shelf(store, this.id);
    return store.subscribe(() => this.#follow());
  }

  /** Turns to another lab, whose work must then be opened. */
  protected turnTo(subject: Subject<View>): void {
    if (subject.id === this.id) return;
    this.flush();
    this.#subject = subject;
    this.#shelf = this.#store && new Shelf(this.#store, subject.id);
    // What is on screen is no longer the view of no work.
    this.publish({ shown: { actions: [] } });
  }

  hold(held: Held): void {
    this.publish({ held });
  }

  /** Stores the commands that still wait for the engine, since the reader is leaving them. */
  flush(): void {
    if (this.#isAhead()) this.#keep({ work: this.#snapshot.work });
  }

  /** @param retry What the notice's button does, if it has one. */
  notify(notice: Notice, retry = this.#retry): void {
    this.#retry = retry;
    this.publish({ notice });
  }

  retry(): void {
    this.publish({ notice: undefined });
    this.#retry();
  }

  /** Evaluates the work again, and resolves once that has been shown. */
  refresh(): Promise<View | undefined> {
    clearTimeout(this.#typing);
    const { work } = this.#snapshot;
    const [epoch, settled] = [this.#epoch, this.#settled];
    this.publish({ busy: true });
    this.#turns += 1;
    const turn = { work, epoch, number: this.#turns, isUnstored: work !== settled };
    const result = this.#queue.then(() => this.#evaluate(turn));
    this.#queue = result;
    return result;
  }

  /** Resolves once the engine has seen all that the reader has done. */
  async settled(): Promise<void> {
    if (this.#snapshot.busy) await this.refresh();
  }

  protected latest(): Work {
    // The event that tells of another tab's change may still be on its way.
    this.#store?.refresh();
    const { work } = this.#snapshot;
    const { preset } = this.#subject;
    return preset && work.actions.length === 0 ? presetOf(preset) : work;
  }

  /** Stores an edit now, and evaluates it once the reader stops typing. */
  protected keepTyped(change: Change): void {
    if (!this.#hasRoomFor(change.work)) return;
    this.#keep(change);
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => void this.refresh(), TYPING_PAUSE_MS);
  }

  /** Goes on once a version is known to mean what it meant. One that does not is held. */
  protected whenVerified(version: Work, goOn: () => void): void {
    if (!this.#subject.accepts(version.actions)) this.hold({ work: version, cause: 'foreign' });
    else if (this.#outcomes.has(version.outcome)) goOn();
    else {
      this.publish({ busy: true });
      this.#queue = this.#queue.then(() => this.#verify(version, goOn));
    }
  }

  async #verify(version: Work, goOn: () => void): Promise<void> {
    const evaluation = await this.#ask(version, this.#epoch);
    if (!evaluation) return;
    if (verdictOn(version, evaluation, this.#subject.firstRelease) === 'changed') {
      this.hold({ work: version, cause: 'changed' });
      void this.refresh();
      return;
    }
    this.#outcomes.add(version.outcome);
    goOn();
  }

  /** Whether the reader has done something that is not stored. Time that passes does not count. */
  #isAhead(): boolean {
    const { work } = this.#snapshot;
    return (
      work !== this.#settled &&
      (work.actions.at(-1)?.type !== 'pass' || !sameSteps(work, this.#settled))
    );
  }

  #follow(): void {
    const isUnstored = this.#snapshot.isLink || this.#isAhead();
    if (this.#shelf?.hasNews() && !isUnstored) {
      // Another tab stores a change a moment before it knows the outcome.
      const { current } = this.#shelf;
      this.open({ ...current, outcome: current.outcome ?? ANY_OUTCOME });
    } else if (this.#shelf?.earlier !== this.#snapshot.earlier) this.publish({});
  }

  protected open(work: Work, isLink = false): void {
    const isAccepted = this.#subject.accepts(work.actions);
    const opened = isAccepted && work.actions.length > 0 ? work : NO_WORK;
    const needsEngine = opened !== NO_WORK || this.#snapshot.shown !== NO_WORK;
    this.#epoch += 1;
    this.#settled = opened;
    this.#unchecked = opened === NO_WORK ? undefined : opened;
    this.publish({ work: opened, isLink, notice: undefined, held: undefined, busy: false });
    if (!isAccepted) this.hold({ work, cause: 'foreign' });
    if (needsEngine) void this.refresh();
  }

  #hasRoomFor({ actions }: Work): boolean {
    if (actions.length > MAX_ACTIONS) this.notify('full');
    return actions.length <= MAX_ACTIONS;
  }

  protected async change(change: Change, isCommand = false): Promise<View | undefined> {
    if (!this.#hasRoomFor(change.work)) return undefined;
    if (isCommand) this.publish({ work: change.work, notice: undefined });
    else this.#keep(change);
    return this.refresh();
  }

  #keep(change: Change): void {
    // Undo and Redo need the link's own work on the shelf.
    if (this.#snapshot.isLink && change.undone) this.#shelf?.keep({ work: change.undone });
    this.#settled = change.work;
    this.publish({ work: change.work, isLink: false, notice: undefined, busy: true });
    this.save(change);
  }

  protected save(change: Change): void {
    this.#shelf?.keep(change);
    this.onMoveOn();
  }

  async #evaluate({ work, epoch, number, isUnstored }: Turn): Promise<View | undefined> {
    const opened = this.#unchecked;
    const first = await this.#ask(opened ?? work, epoch);
    if (!first || (opened && !this.#check(opened, first))) return undefined;
    const isSame = !opened || opened.actions === work.actions;
    const result = isSame ? first : await this.#ask(work, epoch);
    // A second that passes here must not displace what the reader has just done in another tab.
    if (work.actions.at(-1)?.type === 'pass') this.#store?.refresh();
    if (!result || epoch !== this.#epoch) return undefined;

    const { view, outcome } = result;
    const isCurrent = this.#snapshot.work.actions === work.actions;
    if (result.isDeclined) {
      // With more actions behind it, it is evaluated like any other.
      if (!isCurrent) return undefined;
      this.publish({ work: this.#settled });
      void this.refresh();
      return view;
    }
    this.#outcomes.add(outcome);
    const stamped = work.actions.length > 0 ? { ...work, outcome } : NO_WORK;
    // An edit that followed a command has stored that command too.
    const isStillUnstored = isUnstored && this.#snapshot.work !== this.#settled;
    if (isCurrent || isStillUnstored) this.#settled = stamped;
    const busy = !isCurrent || number !== this.#turns;
    this.publish({ view, busy, shown: stamped, ...(isCurrent && { work: stamped }) });
    if (isStillUnstored) {
      this.publish({ isLink: false });
      this.save({ work: stamped });
    } else if (!this.#snapshot.isLink) this.#shelf?.stamp(stamped);
    return view;
  }

  async #ask(work: Work, epoch: number): Promise<Evaluation<View> | undefined> {
    if (epoch !== this.#epoch) return undefined;
    const answer = await this.#subject.evaluate(work.actions);
    if (epoch !== this.#epoch) return undefined;
    if (!answer.ok) {
      this.#fail(answer.fault);
      return undefined;
    }
    return answer.value;
  }

  #check(opened: Work, evaluation: Evaluation<View>): boolean {
    this.#unchecked = undefined;
    const verdict = verdictOn(opened, evaluation, this.#subject.firstRelease);
    if (verdict === 'unknown') this.notify('unchecked');
    if (verdict === 'changed') this.#setAside('changed', opened);
    return verdict !== 'changed';
  }

  /** The stored work is left as it is. The reader's next step makes it an earlier version. */
  #setAside(cause: Held['cause'], opened: Work): void {
    const edited = commandCount(this.#settled) === commandCount(opened) ? this.#settled : opened;
    this.open(NO_WORK, this.#snapshot.isLink);
    this.hold({ work: edited, cause });
  }

  #fail(fault: EngineFault): void {
    if (this.#unchecked && fault !== 'unavailable') {
      this.#setAside('failed', this.#unchecked);
      return;
    }
    const { work } = this.#snapshot;
    const isTakenBack = work !== this.#settled;
    this.#epoch += 1;
    this.publish({ work: this.#settled, busy: false });
    this.notify(isTakenBack || fault === 'unavailable' ? fault : 'stalled', () =>
      isTakenBack ? this.change({ work }, true) : this.refresh(),
    );
  }

  protected publish(changes: Partial<Snapshot<View>>): void {
    const earlier = this.#shelf?.earlier ?? [];
    this.#snapshot = { ...this.#snapshot, ...changes, earlier };
    this.onChange(this.#snapshot);
  }
}
