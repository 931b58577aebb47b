import { WORK_COSTS } from '../../limits.ts';
import { Reader } from '../../reader.ts';
import { joinWithinLimit, type Stream } from '../../streams.ts';
import type { Task } from '../../task.ts';
import type { Runtime } from './runtime.ts';

/** Cuts a stream into records at `RS`. */
export class RecordReader {
  readonly #runtime: Runtime;
  readonly #reader: Reader;
  #text = '';
  #start = 0;
  #isAtEnd = false;

  constructor(runtime: Runtime, stream: Stream) {
    this.#runtime = runtime;
    this.#reader = new Reader(runtime.process, stream);
  }

  *next(): Task<string | undefined> {
    const separator = this.#runtime.setting('RS');
    this.#runtime.spend(WORK_COSTS.item);
    yield* this.#runtime.process.pace();
    for (;;) {
      while (separator === '' && this.#text[this.#start] === '\n') this.#start += 1;
      const found = this.#find(separator);
      if (found) return this.#cut(...found);
      const { length } = this.#text;
      if (this.#isAtEnd) {
        const hasNewline = separator === '' && this.#text.endsWith('\n');
        return this.#start < length ? this.#cut(length - Number(hasNewline), length) : undefined;
      }
      const more = yield* this.#reader.chunk();
      this.#isAtEnd = more === undefined;
      this.#runtime.spend((length - this.#start) * WORK_COSTS.character);
      this.#text = joinWithinLimit(this.#text.slice(this.#start), more ?? '', 'a line');
      this.#start = 0;
    }
  }

  /** Where the next separator starts and ends. */
  #find(separator: string): [number, number] | undefined {
    const text = this.#text;
    if (separator.length <= 1) {
      const literal = separator || '\n\n';
      const start = text.indexOf(literal, this.#start);
      return start < 0 ? undefined : [start, start + literal.length];
    }
    const matches = this.#runtime.regex(separator).findAll(text, this.#start);
    for (const { start, end } of matches) {
      // A match at the very end might grow with more input, unless the pattern is plain text.
      const mayGrow = end === text.length && !this.#isAtEnd && /[*+?|{$]/.test(separator);
      if (end > start) return mayGrow ? undefined : [start, end];
    }
    return undefined;
  }

  #cut(end: number, next: number): string {
    const record = this.#text.slice(this.#start, end);
    this.#start = next;
    return record;
  }
}
