import { launch, LaunchError } from '../../../process/launch.ts';
import type { Process } from '../../../process/process.ts';
import type { Task } from '../../../process/task.ts';
import { goQuote } from '../../../text/go-quote.ts';
import { KubectlError, VerbatimError } from '../../errors.ts';

export interface Editor {
  words: string[];
  /** Whether its last word is a script, to which the file's name is added. */
  usesShell: boolean;
}

/** A command with spaces is split at them, unless it also has quotes. Then a shell reads it. */
export function chooseEditor({ env, terminal }: Process): Editor {
  const command = [env.get('KUBE_EDITOR'), env.get('EDITOR')].find(Boolean);
  if (command === undefined && !terminal?.isAttended) {
    throw new VerbatimError(
      'matchbook: kubectl edit needs someone at a terminal. ' +
        "Use kubectl patch, or name a program, as in KUBE_EDITOR='sed -i s/old/new/'.",
    );
  }
  if (command === undefined) return { words: ['vi'], usesShell: false };
  const usesShell = command.includes(' ') && /["'\\]/.test(command);
  return { words: usesShell ? ['/bin/bash', '-c', command] : command.split(' '), usesShell };
}

export function* runEditor(process: Process, { words, usesShell }: Editor, file: string): Task {
  const path = process.files.resolve(file);
  const command = usesShell
    ? words.with(-1, `${words.at(-1) ?? ''} ${goQuote(path)}`)
    : [...words, path];
  try {
    if ((yield* launch(process, command).ended()) === 0) return;
  } catch (error) {
    if (!(error instanceof LaunchError)) throw error;
  }
  throw new KubectlError(`there was a problem with the editor ${goQuote(words.join(' '))}`);
}
