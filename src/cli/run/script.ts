import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { CommandAssembler } from '../../process/bash/command-assembler.ts';
import type { Shell } from '../../shell/shell.ts';
import { decodeText } from '../../text/decode-text.ts';
import { messageOf, UsageError } from '../usage-error.ts';

/** @param path Left out for standard input. */
export async function readScript(path: string | undefined): Promise<string> {
  try {
    return decodeText(await (path === undefined ? buffer(process.stdin) : readFile(path)));
  } catch (error) {
    const cause = messageOf(error).replace(/^E[A-Z]+: ([^,]+),.*/s, '$1');
    throw new UsageError(`cannot read ${path ?? 'standard input'}: ${cause}`);
  }
}

/**
 * As in bash, Ctrl+C or a syntax error stops a script, and a failure does so only under `set -e`. Its status is its
 * last one.
 * @param run Runs one command, and gives its status.
 */
export async function runScript(
  shell: Shell,
  script: string,
  run: (command: string, firstLine: number) => Promise<number>,
): Promise<number> {
  const assembler = new CommandAssembler();
  let firstLine = 1;
  for (const [index, line] of script.replace(/\n$/, '').split('\n').entries()) {
    const command = assembler.add(line);
    if (command === undefined) continue;
    const exit = await run(command, firstLine);
    firstLine = index + 2;
    if (shell.hasExited || shell.wasInterrupted) return exit;
  }
  return run(assembler.flush(), firstLine);
}
