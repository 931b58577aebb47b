// WebAssembly cannot wait. When jq has to, we drop it and later run it again from the start. It
// then reads the same input and the same times, and what it has already printed is skipped.

import { LimitError } from '../../errors.ts';
import { openForReading } from '../../files/open.ts';
import { SHELL_LIMITS, WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import type { Stream } from '../../streams.ts';
import type { Task } from '../../task.ts';
import { ByteOutput, bytesOf } from '../bytes.ts';

/** A run gets at least this much further than the last, unless it has nothing more to read. */
const LEAST_PROGRESS = 16_384;

/** Ends a run. The next one starts after `wait`. */
export class Blocked extends Error {
  readonly wait: Task;

  constructor(wait: Task) {
    super();
    this.wait = wait;
  }
}

/** A file or a pipe, with all that has been read from it. */
export class Source {
  readonly #stream: Stream;
  readonly #process: Process;
  readonly #count: (length: number) => void;
  #bytes = new Uint8Array();
  #length = 0;
  #isAtEnd = false;

  constructor(process: Process, stream: Stream, count: (length: number) => void) {
    this.#process = process;
    this.#stream = stream;
    this.#count = count;
  }

  /** Some bytes, or none at the end. @throws {Blocked} */
  from(offset: number): Uint8Array {
    if (offset === this.#length && !this.#receive() && !this.#isAtEnd) {
      throw new Blocked(this.#gather());
    }
    return this.#bytes.subarray(offset, this.#length);
  }

  /** Takes what has arrived, and tells whether there was any. */
  #receive(): boolean {
    const text = this.#isAtEnd ? undefined : this.#stream.take();
    this.#isAtEnd = text === undefined;
    if (!text) return false;
    this.#count(text.length);
    const more = bytesOf(text);
    if (this.#length + more.length > this.#bytes.length) {
      const larger = new Uint8Array(2 * this.#length + more.length);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(more, this.#length);
    this.#length += more.length;
    return true;
  }

  /** Waits for input, and then for all that comes at the same moment, up to as much again. */
  *#gather(): Task {
    const enough = 2 * this.#length + LEAST_PROGRESS;
    while (!this.#receive() && !this.#isAtEnd) yield { on: [this.#stream.changed] };
    while (!this.#isAtEnd && this.#length < enough) {
      // The deadline is met only once no other process has anything to do.
      yield { on: [this.#stream.changed], deadline: this.#process.now };
      if (!this.#receive()) return;
    }
  }
}

/** Standard output or standard error. */
class Outlet {
  readonly #decoder = new ByteOutput('jq');
  readonly #print: (text: string) => void;
  /** In bytes: before this run, and by this run. */
  earlier = 0;
  written = 0;

  constructor(print: (text: string) => void) {
    this.#print = print;
  }

  write(bytes: Uint8Array): void {
    const unseen = bytes.subarray(Math.max(0, this.earlier - this.written));
    this.written += bytes.length;
    if (unseen.length > 0) this.#print(this.#decoder.text(unseen, false));
  }

  rewind(): void {
    this.earlier = Math.max(this.earlier, this.written);
    this.written = 0;
  }
}

/** All that the runs of one jq process have taken from outside, and given to it. */
export class Journal {
  readonly #process: Process;
  readonly #sources = new Map<string, Source | undefined>();
  readonly #output: Outlet;
  readonly #errors: Outlet;
  readonly #times: number[] = [];
  #timesRead = 0;
  #received = 0;

  constructor(process: Process) {
    this.#process = process;
    this.#output = new Outlet(process.out);
    this.#errors = new Outlet(process.err);
  }

  rewind(): void {
    this.#output.rewind();
    this.#errors.rewind();
    this.#timesRead = 0;
  }

  now(): number {
    return (this.#times[this.#timesRead++] ??= this.#process.now);
  }

  open(path: string): Source | undefined {
    if (!this.#sources.has(path)) {
      const stream = openForReading(this.#process, path);
      this.#sources.set(path, stream && new Source(this.#process, stream, this.#count));
    }
    return this.#sources.get(path);
  }

  /** @throws {Blocked} */
  write(descriptor: number, bytes: Uint8Array): void {
    const outlet = descriptor === 1 ? this.#output : this.#errors;
    outlet.write(bytes);
    const isFarEnough = outlet.written > 2 * outlet.earlier + LEAST_PROGRESS;
    if (isFarEnough && this.#process.stream(1).isFull) throw new Blocked(this.#process.pace());
  }

  readonly #count = (length: number): void => {
    this.#process.spend(length * WORK_COSTS.character);
    this.#received += length;
    const limit = SHELL_LIMITS.storage;
    if (this.#received > limit) throw new LimitError('the input of jq', limit, 'characters');
  };
}
