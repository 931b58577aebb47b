import type { Lab } from '../../src/course/labs/lab.ts';
import { MAX_ACTIONS, withAction, type Action } from '../../src/course/session/action.ts';
import { guidePosition } from '../../src/course/session/guide.ts';
import type { LinkFault } from '../../src/course/session/share-link.ts';
import type { Focus, LabView } from '../../src/course/session/view.ts';
import type { Completion, ManifestProblem } from '../../src/shell/shell.ts';
import { askEngine, warmUp, type EngineFault } from '../engine/client.ts';

export type Notice = EngineFault | LinkFault | 'full' | 'shared';

export interface LabSnapshot {
  readonly lab: Lab;
  readonly actions: readonly Action[];
  readonly focus: Focus;
  /** Lags behind `actions` while `busy`. */
  readonly view: LabView;
  readonly busy: boolean;
  readonly notice: Notice | undefined;
}

/** What a reader can do to a lab. Every change is a new list of actions, which the engine replays. */
export class LabController {
  readonly #locale: string;
  #snapshot: LabSnapshot;
  /** The last state that the engine answered for, and the one to fall back to. */
  #confirmed: LabSnapshot;
  #lastRequest = 0;
  #retry: () => unknown = () => undefined;

  onChange: (snapshot: LabSnapshot) => void = () => undefined;
  /** Is called when the reader's own doing has changed the actions. */
  onActions: (snapshot: LabSnapshot) => void = () => undefined;

  constructor(lab: Lab, view: LabView, locale: string) {
    this.#locale = locale;
    this.#snapshot = { lab, actions: [], focus: {}, view, busy: false, notice: undefined };
    this.#confirmed = this.#snapshot;
  }

  get snapshot(): LabSnapshot {
    return this.#snapshot;
  }

  warmUp(): void {
    warmUp(this.#locale);
  }

  /** Resolves to whether the command succeeded. */
  async run(line: string): Promise<boolean> {
    const view = await this.#add({ type: 'run', line });
    return view?.commands.at(-1)?.exit === 0;
  }

  write(file: string, text: string): void {
    void this.#add({ type: 'write', file, text });
  }

  undo(): void {
    void this.#change({ actions: this.#snapshot.actions.slice(0, -1), focus: {} });
  }

  reset(): void {
    void this.#change({ actions: [], focus: {} });
  }

  switchTo(lab: Lab, actions: readonly Action[]): void {
    void this.#change({ lab, actions, focus: {} });
  }

  /** Shows stored or shared work without storing it. */
  open(lab: Lab, actions: readonly Action[], notice?: Notice): void {
    const opened = { lab, actions, focus: {} };
    void this.#show({ ...opened, notice }).then(() => {
      if (this.#snapshot.notice !== 'unavailable') return;
      // The next step must add to this work. Alone, it would be stored over it.
      this.#confirmed = { ...this.#confirmed, ...opened };
      this.notify('unavailable', () => this.open(lab, actions, notice));
    });
  }

  /** @param retry What the notice's button does, if it has one. */
  notify(notice: Notice, retry = this.#retry): void {
    this.#retry = retry;
    this.#publish({ ...this.#confirmed, notice });
  }

  retry(): void {
    this.#publish({ ...this.#snapshot, notice: undefined });
    this.#retry();
  }

  look(focus: Focus): void {
    void this.#show({ focus: { ...this.#snapshot.focus, ...focus } });
  }

  async complete(line: string): Promise<Completion | undefined> {
    const { lab, actions } = this.#snapshot;
    const answer = await askEngine(this.#locale, (engine) =>
      engine.complete({ lab, actions }, line),
    );
    return answer.ok ? answer.value : undefined;
  }

  async checkManifest(text: string, file: string): Promise<ManifestProblem[]> {
    const { lab, actions } = this.#snapshot;
    const answer = await askEngine(this.#locale, (engine) =>
      engine.checkManifest({ lab, actions }, text, file),
    );
    return answer.ok ? answer.value : [];
  }

  async #add(action: Action): Promise<LabView | undefined> {
    const { lab, focus } = this.#snapshot;
    const actions = withAction(this.#snapshot.actions, action);
    if (actions.length > MAX_ACTIONS) {
      this.notify('full');
      return undefined;
    }
    const moment = guidePosition(lab, actions).pause ? 'first-of-last' : undefined;
    return this.#change({ actions, focus: { pod: focus.pod, moment } });
  }

  async #change(next: Partial<LabSnapshot>): Promise<LabView | undefined> {
    const view = await this.#show(next, () => this.#change(next));
    if (view) this.onActions(this.#confirmed);
    return view;
  }

  async #show(
    next: Partial<LabSnapshot>,
    retry = (): unknown => this.#show(next),
  ): Promise<LabView | undefined> {
    const request = (this.#lastRequest += 1);
    const wanted = { ...this.#snapshot, notice: undefined, ...next, busy: true };
    this.#publish(wanted);

    const { lab, actions, focus } = wanted;
    const answer = await askEngine(this.#locale, (engine) =>
      engine.view({ lab, actions }, focus, this.#locale),
    );
    const isLatest = request === this.#lastRequest;
    if (!answer.ok) {
      if (isLatest) this.notify(answer.fault, retry);
      return undefined;
    }

    const view = answer.value;
    this.#confirmed = { ...wanted, view, focus: { ...focus, moment: view.moment }, busy: false };
    if (isLatest) this.#publish(this.#confirmed);
    return view;
  }

  #publish(snapshot: LabSnapshot): void {
    this.#snapshot = snapshot;
    this.onChange(snapshot);
  }
}
