import type { Change, Cluster } from '../../cluster/cluster.ts';
import type { KubeObject } from '../../cluster/objects.ts';
import type { Lab } from '../labs/lab.ts';
import type { Action } from '../session/action.ts';
import { openSession } from '../session/open-session.ts';
import type { Session } from '../session/session.ts';

export interface TimedChange extends Change {
  readonly at: number;
}

/** A check's own commands. */
interface Extras {
  /** These count as part of the start. */
  readonly preparation?: readonly string[];
  readonly afterwards?: readonly string[];
}

/** A replay of some actions, with how the world began and all that happened to it on the way. */
export class Trial {
  readonly session: Session;
  readonly cluster: Cluster;
  readonly objectsAtStart: readonly KubeObject[];
  readonly filesAtStart: ReadonlyMap<string, string>;
  readonly changes: TimedChange[] = [];

  static async of(
    lab: Lab,
    actions: readonly Action[],
    { preparation = [], afterwards = [] }: Extras,
  ): Promise<Trial> {
    const session = await openSession(lab);
    for (const line of preparation) await session.shell.run(line);
    const trial = new Trial(session);
    for (const action of actions) await session.act(action);
    // A check's commands mean the lab's own namespace, wherever the reader has moved to.
    session.shell.kubeconfig.reset();
    for (const action of running(afterwards)) await session.act(action);
    return trial;
  }

  constructor(session: Session) {
    this.session = session;
    this.cluster = session.shell.cluster;
    this.objectsAtStart = this.session.journal.objectsAt();
    this.filesAtStart = new Map(this.session.shell.files);
    this.cluster.watch((change) => this.changes.push({ ...change, at: this.cluster.now }));
  }
}

export type Replay = (actions: readonly Action[], extras?: Extras) => Promise<Trial>;

/** Checks change nothing, so those that ask for the same trial share it. */
export function replayer(lab: Lab): Replay {
  const trials = new Map<string, Promise<Trial>>();
  return (actions, extras = {}) => {
    const key = JSON.stringify([extras, actions]);
    const trial = trials.get(key) ?? Trial.of(lab, actions, extras);
    trials.set(key, trial);
    return trial;
  };
}

export function running(lines: readonly string[]): Action[] {
  return lines.map((line) => ({ type: 'run', line }));
}
