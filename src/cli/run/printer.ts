import type { CommandResult } from '../../shell/shell.ts';
import { noteInEnglish } from './notes.ts';

/** Prints the results of one command line. */
export class Printer {
  /** The last line of the output, if it is unfinished. */
  openLine = '';
  readonly #notes = new Set<string>();

  print({ output, notes }: CommandResult): void {
    for (const { stream, text } of output) this.#write(stream, text);
    for (const note of notes.map(noteInEnglish)) {
      if (!this.#notes.has(note)) this.#write('stderr', `matchbook: note: ${note}\n`);
      this.#notes.add(note);
    }
  }

  #write(stream: 'stdout' | 'stderr', text: string): void {
    process[stream].write(text);
    if (!process[stream].isTTY) return;
    const start = text.lastIndexOf('\n') + 1;
    this.openLine = (start === 0 ? this.openLine : '') + text.slice(start);
  }
}
