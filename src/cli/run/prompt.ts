import { CommandAssembler } from '../../process/bash/command-assembler.ts';
import type { Shell } from '../../shell/shell.ts';
import type { Attendant } from './attendant.ts';

const GREETING = 'A simulated Kubernetes cluster. Type help, or exit to leave.\n';

function promptOf({ folder }: Shell): string {
  return folder === '~' ? '$ ' : `${folder} $ `;
}

/** Reads commands from a terminal until `exit` or Ctrl+D, and returns the last one's status. */
export async function runPrompt(shell: Shell, attendant: Attendant): Promise<number> {
  const assembler = new CommandAssembler();
  process.stdout.write(GREETING);
  let exit = 0;
  while (!shell.hasExited) {
    // The prompt redraws its whole line, with any output that had no newline at its end.
    const prompt = attendant.openLine + (assembler.isWaiting ? '> ' : promptOf(shell));
    attendant.openLine = '';
    const typed = await attendant.keyboard.readCommand(prompt);
    if (typed.type === 'key') {
      if (typed.key === 'end') break;
      assembler.flush();
      continue;
    }
    const command = assembler.add(typed.text);
    if (command !== undefined) exit = await attendant.run(command);
  }
  return exit;
}
