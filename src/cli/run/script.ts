import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { CommandAssembler } from '../../process/bash/command-assembler.ts';
import type { Shell } from '../../shell/shell.ts';
import { decodeText } from '../../text/decode-text.ts';
import { messageOf, UsageError } from '../usage-error.ts';
import { noteInEnglish } from './notes.ts';

/** @param path Left out for standard input. */
export async function readScript(path: string | undefined): Promise<string> {
  try {
    return decodeText(await (path === undefined ? buffer(process.stdin) : readFile(path)));
  } catch (error) {
    const cause = messageOf(error).replace(/^E[A-Z]+: ([^,]+),.*/s, '$1');
    throw new UsageError(`cannot read ${path ?? 'standard input'}: ${cause}`);
  }
}

export async function runAndPrint(shell: Shell, command: string): Promise<number> {
  const { stdout, stderr, exit, notes } = await shell.run(command);
  process.stdout.write(stdout);
  process.stderr.write(stderr);
  for (const note of notes) process.stderr.write(`matchbook: note: ${noteInEnglish(note)}\n`);
  return exit;
}

/** As in bash, only under `set -e` does a failure stop a script. Its status is its last one. */
export async function runScript(shell: Shell, script: string): Promise<number> {
  const assembler = new CommandAssembler();
  for (const line of script.replace(/\n$/, '').split('\n')) {
    const command = assembler.add(line);
    if (command === undefined) continue;
    const exit = await runAndPrint(shell, command);
    if (shell.hasExited) return exit;
  }
  return runAndPrint(shell, assembler.flush());
}
