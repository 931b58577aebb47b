import type { Change, Cluster } from '../../cluster/cluster.ts';
import type { KubeObject } from '../../cluster/objects.ts';
import { SECOND } from '../../cluster/time.ts';
import { DEFAULT_PATH } from '../../process/launch.ts';
import type { Lab } from '../labs/lab.ts';
import type { Action } from '../session/action.ts';
import { openSession } from '../session/open-session.ts';
import type { Session } from '../session/session.ts';
import type { Criteria } from './challenge.ts';
import { timesOf } from './criteria.ts';
import type { Evidence, Phase, When } from './evidence.ts';
import { Harm } from './harm/harm.ts';
import { Requester } from './traffic/requester.ts';
import { Traffic } from './traffic/traffic.ts';
import { watchMoments } from './traffic/watch-moments.ts';

export interface TimedChange extends Change {
  readonly when: When;
}

interface Plan {
  /** A fresh world for the reader's script: its number, and commands that are part of its start. */
  readonly rehearsal?: { readonly number: number; readonly preparation: readonly string[] };
  readonly actions: readonly Action[];
  /** The grader's own commands, which nobody attends. */
  readonly after: readonly string[];
  /** Only what follows the reader's work will be judged, so the clients can wait until then. */
  readonly skipsWork?: boolean;
}

/** The line that names the error, which Terraform follows with detail, or else the last. */
function errorIn(stderr: string): string {
  return /\bError: .*/.exec(stderr)?.[0] ?? stderr.trim().split('\n').at(-1) ?? '';
}

/** A replay of some actions, with how the world began and all that happened to it on the way. */
export class Trial {
  readonly session: Session;
  readonly cluster: Cluster;
  readonly objectsAtStart: readonly KubeObject[];
  readonly filesAtStart: ReadonlyMap<string, string>;
  readonly changes: TimedChange[] = [];
  /** Those of the plan's `after` commands that failed. */
  readonly setbacks: Evidence[] = [];
  readonly traffic: Traffic;
  /** Nothing in a challenge that has no `task`. */
  readonly harm: Harm | undefined;
  readonly #times: ReturnType<typeof timesOf>;
  readonly #startedAt: number;
  readonly #rehearsal: number | undefined;
  readonly #attend: () => void;
  #doing: Pick<When, 'phase' | 'command'> = { phase: 'work' };
  /** Off while a check runs commands to find something out. */
  #isWatching = true;

  /** @param fetches Gets the code that servers were still fetching when they were asked. */
  static async of(
    lab: Lab,
    criteria: Criteria,
    { rehearsal, actions, after, skipsWork = false }: Plan,
    fetches: Promise<void>[],
  ): Promise<Trial> {
    const session = await openSession(lab);
    for (const line of rehearsal?.preparation ?? []) await session.shell.run(line);
    const requester = new Requester(session.shell, fetches);
    if (criteria.clients ?? criteria.task) await requester.prepare();
    const trial = new Trial(session, criteria, requester, rehearsal?.number);
    await trial.#replay(actions, !skipsWork);
    for (const line of after) trial.setbacks.push(...(await trial.run(line)));
    await trial.watch(after.length > 0 ? 'aftermath' : 'end');
    trial.harm?.conclude(trial.now);
    return trial;
  }

  constructor(session: Session, criteria: Criteria, requester: Requester, rehearsal?: number) {
    const { shell, journal } = session;
    const { task, clients = [], goals } = criteria;
    this.session = session;
    this.cluster = shell.cluster;
    this.objectsAtStart = journal.objectsAt();
    this.filesAtStart = new Map(shell.files);
    this.#times = timesOf(criteria);
    this.#startedAt = this.cluster.now;
    this.#rehearsal = rehearsal;
    const intruders = goals.flatMap((goal) => (goal.check === 'blocked' ? goal.client : []));
    this.traffic = new Traffic(shell, requester, clients, intruders);
    this.harm = task && new Harm(shell, requester, task);
    this.cluster.watch((change) => {
      const when = this.now;
      this.changes.push({ ...change, when });
      if (this.#isWatching) this.harm?.notice(change, when);
    });
    this.#attend = watchMoments(this.cluster, () => this.#look());
  }

  get now(): When {
    const second = (this.cluster.now - this.#startedAt) / SECOND;
    return { ...this.#doing, second, rehearsal: this.#rehearsal };
  }

  /** From now on, what happens is put down to this. */
  begin(phase: Phase, command?: string): void {
    this.#doing = { phase, command };
    this.#isWatching = true;
    this.#attend();
  }

  /** Runs a command of the grader's own, while the clients go on. Returns its failure. */
  async run(command: string): Promise<Evidence[]> {
    this.begin('test', command);
    const { exit, stderr } = await this.session.shell.run(command);
    return exit === 0
      ? []
      : [{ reason: 'command-failed', facts: { command, error: errorIn(stderr) } }];
  }

  async pass(seconds: number): Promise<void> {
    if (seconds > 0) await this.session.shell.pass(seconds * SECOND);
  }

  settle(): Promise<void> {
    return this.pass(this.#times.settle);
  }

  /** Watches how things have turned out, and then stops the clients. */
  async watch(phase: 'end' | 'aftermath'): Promise<void> {
    this.begin(phase, phase === 'aftermath' ? this.#doing.command : undefined);
    await this.pass(this.#times.watch);
    this.#look();
    this.#isWatching = false;
  }

  async #replay(actions: readonly Action[], isWatched: boolean): Promise<void> {
    const { shell } = this.session;
    for (const action of actions) {
      this.begin('work', action.type === 'run' ? action.line : this.#doing.command);
      this.#isWatching = isWatched;
      await this.session.act(action);
    }
    this.begin('settling');
    // A fix must hold with nothing of the reader's still running, and checks need a plain shell.
    await shell.killAll();
    // A check's commands mean the lab's own namespace, wherever the reader has moved to.
    shell.kubeconfig.reset();
    this.#removeStandIns();
    await this.settle();
  }

  /** A script of the reader's called `kubectl` would otherwise answer the grader's commands. */
  #removeStandIns(): void {
    const { files, process } = this.session.shell;
    for (const folder of DEFAULT_PATH.split(':')) {
      for (const program of process.machine.programs.keys()) {
        const path = `${folder}/${program}`;
        if (files.has(path) && !this.filesAtStart.has(path)) process.files.remove(path);
      }
    }
  }

  #look(): void {
    if (!this.#isWatching) return;
    this.traffic.sendRound(this.now);
    this.harm?.look(this.now);
  }
}

/** The trials of one grade. */
export class Trials {
  /** While it has any, some answers were missed, and the grade must be made again. */
  readonly fetches: Promise<void>[] = [];
  readonly #lab: Lab;
  readonly #criteria: Criteria;
  readonly #shared = new Map<string, Promise<Trial>>();

  constructor(lab: Lab, criteria: Criteria) {
    this.#lab = lab;
    this.#criteria = criteria;
  }

  /** For a check that goes on to change the world. It saves a replay by using up the shared trial. */
  exclusive(plan: Plan): Promise<Trial> {
    const key = JSON.stringify(plan);
    const played = this.#shared.get(key);
    this.#shared.delete(key);
    return (
      played ?? Trial.of(this.#lab, this.#criteria, { ...plan, skipsWork: true }, this.fetches)
    );
  }

  /** Checks that change nothing share a trial. */
  shared(plan: Plan): Promise<Trial> {
    const key = JSON.stringify(plan);
    const trial = this.#shared.get(key) ?? Trial.of(this.#lab, this.#criteria, plan, this.fetches);
    this.#shared.set(key, trial);
    return trial;
  }
}

export function running(lines: readonly string[]): Action[] {
  return lines.map((line) => ({ type: 'run', line }));
}
