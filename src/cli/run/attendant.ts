import type { Pause, TerminalInput } from '../../process/terminal.ts';
import type { Shell } from '../../shell/shell.ts';
import { messageOf } from '../usage-error.ts';
import { editCopy } from './editor.ts';
import { Keyboard } from './keyboard.ts';
import { Printer } from './printer.ts';

const SECOND_MS = 1000;

/** Runs commands for a user at a terminal: in real time, with their keyboard and their editor. */
export class Attendant {
  /** What the last command left on the cursor's line. */
  openLine = '';
  readonly keyboard: Keyboard;
  readonly #shell: Shell;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.keyboard = new Keyboard(async (line) => {
      const { start, candidates } = await shell.complete(line);
      return [candidates, line.slice(start)];
    });
  }

  /** Resolves to the command's status once it has ended. */
  async run(command: string, firstLine?: number): Promise<number> {
    const printer = new Printer();
    let result = await this.#shell.run(command, { isAttended: true, firstLine });
    printer.print(result);
    while (result.pause && !this.keyboard.hasHungUp) {
      result = await this.#shell.send(await this.#answer(result.pause, printer));
      printer.print(result);
    }
    this.openLine = printer.openLine;
    return result.exit;
  }

  async #answer(pause: Pause, printer: Printer): Promise<TerminalInput> {
    if (pause.kind === 'editor') return { type: 'close', isSaved: this.#edit(pause.file) };
    const typed = await (pause.kind === 'input'
      ? this.keyboard.readInput(printer.openLine)
      : this.keyboard.signalWithin(SECOND_MS));
    if (!typed) return { type: 'pass', seconds: 1 };
    // Its echo has ended the line.
    if (typed.type === 'input' || typed.key !== 'end') printer.openLine = '';
    return typed;
  }

  /** Tells whether the file was saved. */
  #edit(file: string): boolean {
    this.keyboard.release();
    try {
      this.#shell.writeFile(file, editCopy(file, this.#shell.files.get(file) ?? ''));
      return true;
    } catch (error) {
      const cause = messageOf(error).replace(/^matchbook: /, '');
      process.stderr.write(`matchbook: ${file} was not saved: ${cause}\n`);
      return false;
    }
  }
}
