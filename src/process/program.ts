import type { Files } from './files/files.ts';
import type { Process } from './process.ts';
import { onFirstUse, resultOf, type Task } from './task.ts';

/** Returns the exit status, or throws a `ProgramError`. One that never waits is a plain function. */
export type Main = (process: Process) => Task<number> | number;

type Candidates = string[] | undefined;

export interface Program {
  /** One line for `help`. */
  readonly usage: string;
  readonly run: Main;
  /** Words that could replace `partial` after `args`. With no answer, file names are offered. */
  readonly complete?: (
    args: readonly string[],
    partial: string,
    files: Files,
  ) => Candidates | Promise<Candidates>;
}

/** A program whose code is fetched when it first runs. */
export function lazyProgram(usage: string, load: () => Promise<Main>): Program {
  const loaded = onFirstUse(load);
  return {
    usage,
    *run(process) {
      const main = yield* loaded();
      return yield* resultOf(main(process));
    },
  };
}
