// `$(…)`, `<(…)` and `>(…)`.

import type { ParsedScript, ProcessSubstitutionPart } from 'unbash';
import { Reader } from '../../reader.ts';
import { createPipe } from '../../streams.ts';
import type { Task } from '../../task.ts';
import type { Bash } from '../bash.ts';
import { fork, waitFor } from '../children.ts';

/** Bash counts down from here. */
const HIGHEST_DESCRIPTOR = 63;

/** `$(< FILE)` stands for `$(cat FILE)`. */
function* runOrCopy(subshell: Bash, { commands }: Pick<ParsedScript, 'commands'>): Task<number> {
  const only = commands.length === 1 ? commands[0]?.command : undefined;
  const [redirect] = only?.type === 'Command' && !only.name ? only.prefix : [];
  if (only?.type !== 'Command' || redirect?.type !== 'Redirect' || redirect.operator !== '<') {
    return yield* subshell.run(commands, true);
  }
  const name = { type: 'Word', text: 'cat', value: 'cat', pos: only.pos, end: only.pos } as const;
  const copy = { ...only, name, args: [], redirects: only.redirects };
  return yield* subshell.interpreter.runCommand(subshell, copy, true);
}

/** Returns the output without its final newlines, and leaves the status in `$?`. */
export function* captureOutput(bash: Bash, script: ParsedScript | undefined): Task<string> {
  const { reading, writing } = createPipe();
  const child = fork(
    bash,
    (subshell) => {
      if (!subshell.options.has('inherit_errexit')) subshell.options.delete('errexit');
      return subshell.inside('captures', runOrCopy(subshell, script ?? { commands: [] }));
    },
    { 1: writing },
  );
  // Ctrl+Z cannot put a substitution aside, since its command is waiting for the text.
  child.signalActions.set('TSTP', 'ignore');
  reading.count(1);
  let output: string;
  try {
    output = yield* new Reader(bash.process, reading).all();
  } finally {
    reading.count(-1);
  }
  [bash.status = 0] = yield* waitFor(bash, [child]);
  bash.substitutions += 1;
  let end = output.length;
  while (output[end - 1] === '\n') end -= 1;
  return output.slice(0, end);
}

/** Starts the script, and returns the path of a pipe that lasts as long as the current command. */
export function connectScript(bash: Bash, { operator, script }: ProcessSubstitutionPart): string {
  const { descriptors } = bash.process;
  const { reading, writing } = createPipe();
  const streams = operator === '<' ? { 1: writing } : { 0: reading };
  fork(bash, (subshell) => subshell.run(script?.commands ?? [], true), streams);
  let number = HIGHEST_DESCRIPTOR;
  while (descriptors.get(number)) number -= 1;
  if (number < 0)
    throw bash.abort('cannot make pipe for process substitution: Too many open files');
  bash.savedDescriptors.at(-1)?.save(number);
  descriptors.set(number, operator === '<' ? reading : writing);
  return `/dev/fd/${number}`;
}
