import { ProgramError } from '../../errors.ts';
import { openForReading } from '../../files/open.ts';
import type { Process } from '../../process.ts';
import { Reader } from '../../reader.ts';
import type { Stream } from '../../streams.ts';
import type { Task } from '../../task.ts';

export interface Line {
  readonly text: string;
  /** The last line of a file may lack one. */
  readonly hasEnding: boolean;
}

interface RawLine {
  readonly path: string;
  readonly text: string;
}

/** The lines of several files, read as one. */
export class LineInput {
  number = 0;
  /** The file of the current line. */
  path = '-';
  hasFailed = false;
  readonly #process: Process;
  readonly #ending: string;
  readonly #files: Generator<{ path: string; stream: Stream }, undefined>;
  #file: { path: string; stream: Stream } | undefined;
  #ahead: RawLine | undefined;

  constructor(process: Process, paths: readonly string[], ending: string) {
    this.#process = process;
    this.#ending = ending;
    this.#files = this.#openEach(paths);
  }

  *next(): Task<Line | undefined> {
    const line = this.#ahead ?? (yield* this.#read());
    this.#ahead = undefined;
    if (!line) return undefined;
    this.number += 1;
    this.path = line.path;
    const hasEnding = line.text.endsWith(this.#ending);
    return { text: hasEnding ? line.text.slice(0, -1) : line.text, hasEnding };
  }

  /** It waits for the next line, so it is asked only when the script needs to know. */
  *isAtEnd(): Task<boolean> {
    this.#ahead ??= yield* this.#read();
    return this.#ahead === undefined;
  }

  *#read(): Task<RawLine | undefined> {
    while ((this.#file ??= this.#files.next().value)) {
      const { path, stream } = this.#file;
      const text = yield* new Reader(this.#process, stream).line(this.#ending);
      if (text !== undefined) return { path, text };
      this.#file = undefined;
    }
    return undefined;
  }

  *#openEach(paths: readonly string[]): Generator<{ path: string; stream: Stream }, undefined> {
    const process = this.#process;
    for (const path of paths) {
      if (process.files.kindOf(path) === 'folder') {
        throw new ProgramError(`sed: read error on ${path}: Is a directory`, 4);
      }
      const stream = path === '-' ? process.stream(0) : openForReading(process, path);
      if (stream) yield { path, stream };
      else process.err(`sed: can't read ${path}: ${process.files.readProblem(path)}\n`);
      this.hasFailed ||= !stream;
    }
    return undefined;
  }
}

/** A line that came without an ending gets one only if more output follows. */
export class LineOutput {
  readonly #write: (text: string) => void;
  readonly #ending: string;
  #owed = '';

  constructor(write: (text: string) => void, ending: string) {
    this.#write = write;
    this.#ending = ending;
  }

  text(text: string): void {
    this.#write(this.#owed + text);
    this.#owed = '';
  }

  line({ text, hasEnding }: Line): void {
    this.text(hasEnding ? text + this.#ending : text);
    if (!hasEnding) this.#owed = this.#ending;
  }
}
