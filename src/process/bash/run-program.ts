import { ProgramError } from '../errors.ts';
import { become, launch, LaunchError } from '../launch.ts';
import type { Task } from '../task.ts';
import type { Bash } from './bash.ts';
import { waitFor } from './children.ts';
import { exportedFunctions } from './exported-functions.ts';

/** @param isFinal The shell has nothing left to do, so the program may take its place. */
export function* runProgram(bash: Bash, words: readonly string[], isFinal = false): Task<number> {
  const { process } = bash;
  const env = new Map([...bash.variables.environment, ...exportedFunctions(bash)]);
  try {
    if (isFinal && [...bash.traps.values()].every((command) => command === '')) {
      process.env = env;
      return yield* become(process, words);
    }
    const child = launch(process, words, { env });
    const [status = 0] = yield* waitFor(bash, [child], words.join(' '));
    if (child.endedBy === 'TERM') process.err('Terminated\n');
    return status;
  } catch (error) {
    if (!(error instanceof LaunchError)) throw error;
    throw new ProgramError(bash.place + error.message, error.exit);
  }
}
