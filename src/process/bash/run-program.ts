import { ProgramError } from '../errors.ts';
import { become, launch, LaunchError } from '../launch.ts';
import { WORK_COSTS } from '../limits.ts';
import type { Process } from '../process.ts';
import type { Task } from '../task.ts';
import type { Bash } from './bash.ts';
import { waitFor } from './children.ts';
import { exportedFunctions } from './exported-functions.ts';

export function* waitForProgram(
  bash: Bash,
  child: Process,
  words: readonly string[],
): Task<number> {
  const [status = 0] = yield* waitFor(bash, [child], words.join(' '));
  if (child.endedBy === 'TERM') bash.process.err('Terminated\n');
  return status;
}

/** @param isFinal The shell has nothing left to do, so the program may take its place. */
export function* runProgram(bash: Bash, words: readonly string[], isFinal = false): Task<number> {
  const { process } = bash;
  process.spend(bash.variables.size * WORK_COSTS.item);
  const env = new Map([...bash.variables.environment, ...exportedFunctions(bash)]);
  try {
    if (isFinal && [...bash.traps.values()].every((command) => command === '')) {
      process.env = env;
      return yield* become(process, words);
    }
    return yield* waitForProgram(bash, launch(process, words, { env }), words);
  } catch (error) {
    if (!(error instanceof LaunchError)) throw error;
    throw new ProgramError(bash.place + error.message, error.exit);
  }
}
