import { ProgramError } from '../../errors.ts';
import { launch } from '../../launch.ts';
import type { Process, Surroundings } from '../../process.ts';
import { numberOf } from '../../signals.ts';
import type { Task } from '../../task.ts';
import { launchProblem } from '../launch-problem.ts';

const [SOME_FAILED, ABORTED, SIGNALLED] = [123, 124, 125];
const ABORTING_STATUS = 255;

/** Starts the commands of xargs, some at a time, and works out its exit status from theirs. */
export class Runner {
  exit = 0;
  readonly #process: Process;
  readonly #slots: number;
  readonly #changes: Partial<Surroundings>;
  /** With the name by which each was started. */
  readonly #running = new Map<Process, string>();

  constructor(process: Process, slots: number, changes: Partial<Surroundings>) {
    this.#process = process;
    this.#slots = slots;
    this.#changes = changes;
  }

  /** Returns once there is room for another. @throws {ProgramError} If xargs must stop. */
  *start(words: readonly string[]): Task {
    const [name = ''] = words;
    const problem = launchProblem(this.#process, name, name);
    if (problem) throw problem;
    this.#running.set(launch(this.#process, words, this.#changes), name);
    yield* this.#process.pace();
    yield* this.waitUntil(this.#slots - 1);
  }

  /** Waits until no more than this many run. */
  *waitUntil(count: number): Task {
    const running = this.#running;
    for (;;) {
      for (const [child, name] of running) {
        if (child.status === undefined) continue;
        running.delete(child);
        const failure = this.#judge(child, name);
        if (!failure) continue;
        for (const other of running.keys()) yield* other.ended();
        throw failure;
      }
      if (running.size <= count) return;
      yield { on: [...running.keys()].map(({ changed }) => changed) };
    }
  }

  #judge({ status, endedBy }: Process, name: string): ProgramError | undefined {
    if (endedBy)
      return new ProgramError(
        `xargs: ${name}: terminated by signal ${numberOf(endedBy)}`,
        SIGNALLED,
      );
    if (status === ABORTING_STATUS) {
      return new ProgramError(`xargs: ${name}: exited with status ${status}; aborting`, ABORTED);
    }
    if (status !== 0) this.exit = SOME_FAILED;
    return undefined;
  }
}
