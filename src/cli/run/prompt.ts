import { createInterface } from 'node:readline';
import { CommandAssembler } from '../../process/bash/command-assembler.ts';
import type { Shell } from '../../shell/shell.ts';
import { runAndPrint } from './script.ts';

const GREETING = 'A simulated Kubernetes cluster. Type help, or exit to leave.\n';

/** Reads commands from a terminal until `exit` or Ctrl-D, and returns the last one's status. */
export async function runPrompt(shell: Shell): Promise<number> {
  const assembler = new CommandAssembler();
  const terminal = createInterface({
    input: process.stdin,
    output: process.stdout,
    historySize: 1000,
    completer(line: string, answer: (error: null, result: [string[], string]) => void): void {
      void shell.complete(line).then(({ start, candidates }) => {
        answer(null, [candidates, line.slice(start)]);
      });
    },
  });
  let isOpen = true;
  function prompt(): void {
    terminal.setPrompt(assembler.isWaiting ? '> ' : '$ ');
    if (isOpen) terminal.prompt();
  }
  terminal.on('close', () => (isOpen = false));
  terminal.on('SIGINT', () => {
    assembler.flush();
    terminal.write(null, { ctrl: true, name: 'e' });
    terminal.write(null, { ctrl: true, name: 'u' });
    process.stdout.write('^C\n');
    prompt();
  });

  process.stdout.write(GREETING);
  prompt();
  let exit = 0;
  for await (const line of terminal) {
    const command = assembler.add(line);
    if (command !== undefined) exit = await runAndPrint(shell, command);
    if (shell.hasExited) break;
    prompt();
  }
  terminal.close();
  return exit;
}
