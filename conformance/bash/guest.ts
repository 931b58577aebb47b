// Runs inside a sandbox.
import type { Output } from '../../src/course/recordings/recording.ts';
import { Bash } from '../sandbox/bash.ts';
import { COMMAND, filesFor } from './trial.ts';

export type BashGuest = {
  /** Runs a script in a new folder. */
  run(script: string): Promise<Output>;
};

export function start(scratchFolder: string): Promise<BashGuest> {
  return Promise.resolve({
    run(script) {
      const bash = new Bash(scratchFolder, { PATH: '/usr/bin:/bin', LC_ALL: 'C.UTF-8' });
      bash.writeFiles(filesFor(script));
      // The harness's start-up file must not run in the script's own shell.
      return bash.run(`unset BASH_ENV; ${COMMAND}`);
    },
  });
}
