import type { Decision } from '../../cluster/decision.ts';
import type { Limits } from '../../cluster/limits.ts';
import type { AddOn } from '../../shell/add-ons/add-on.ts';
import { ProgramError } from '../../process/errors.ts';
import { Shell, type CommandResult } from '../../shell/shell.ts';
import type { Lab } from '../labs/lab.ts';
import { sameAction, type Action } from './action.ts';
import { Journal } from './journal.ts';

/** Smaller than the CLI's limits, so that a command stays quick on a phone. */
const LAB_LIMITS: Partial<Limits> = {
  replicas: 1_000,
  pods: 3_000,
  objects: 1_000,
  work: 2_000_000,
};

export interface Exchange extends CommandResult {
  readonly line: string;
}

/** A decision, with the position of the command that led to it. */
export interface Moment {
  readonly decision: Decision;
  readonly exchange: number;
}

/** A lab after its set-up and some actions. The build, the browser and the tests all use it. */
export class Session {
  readonly lab: Lab;
  readonly shell: Shell;
  readonly journal: Journal;
  readonly startedAt: number;
  readonly setup: Exchange[] = [];
  readonly exchanges: Exchange[] = [];
  readonly moments: Moment[] = [];
  readonly #actions: Action[] = [];
  readonly #addOns: readonly AddOn[];

  /** @param addOns Those that the lab uses. */
  static async open(lab: Lab, addOns: readonly AddOn[]): Promise<Session> {
    const session = new Session(lab, addOns);
    for (const { run } of lab.setup) {
      session.setup.push({ line: run, ...(await session.shell.run(run)) });
    }
    return session;
  }

  constructor(lab: Lab, addOns: readonly AddOn[]) {
    this.lab = lab;
    this.#addOns = addOns;
    this.shell = new Shell({ files: lab.files, addOns, limits: LAB_LIMITS });
    this.journal = new Journal(this.shell.cluster);
    this.startedAt = this.shell.cluster.now;
  }

  async act(action: Action): Promise<void> {
    this.#actions.push(action);
    if (action.type === 'run') await this.#run(action.line);
    else this.#write(action.file, action.text);
  }

  /** The session after exactly these actions: this one carried on, or else a replay. */
  async after(actions: readonly Action[]): Promise<Session> {
    const continues = this.#actions.every((action, index) => sameAction(action, actions[index]));
    const session = continues ? this : await this.restarted();
    for (const action of actions.slice(session.#actions.length)) await session.act(action);
    return session;
  }

  /** A new session of the same lab, with no actions. */
  restarted(): Promise<Session> {
    return Session.open(this.lab, this.#addOns);
  }

  async #run(line: string): Promise<void> {
    const result = await this.shell.run(line);
    const exchange = this.exchanges.push({ line, ...result }) - 1;
    for (const decision of result.decisions) this.moments.push({ decision, exchange });
  }

  #write(file: string, text: string): void {
    try {
      this.shell.writeFile(file, text);
    } catch (error) {
      if (!(error instanceof ProgramError)) throw error;
      // A refused edit shows in the terminal, where the reader's next command will go.
      const { message, exit } = error;
      const result = { stdout: '', stderr: message, output: [], exit, decisions: [], notes: [] };
      this.exchanges.push({ line: `# ${file}`, ...result });
    }
  }
}
