import { WORK_COSTS } from './limits.ts';
import type { Process } from './process.ts';
import { joinWithinLimit, type Stream } from './streams.ts';
import type { Task } from './task.ts';

/** Reads a stream on behalf of a process. What it has not returned stays in the stream. */
export class Reader {
  readonly #process: Process;
  readonly #stream: Stream;

  constructor(process: Process, stream: Stream) {
    this.#process = process;
    this.#stream = stream;
  }

  /** Some text as soon as there is any, or `undefined` at the end. */
  *chunk(): Task<string | undefined> {
    const text = yield* this.#next();
    this.#process.spend((text?.length ?? 0) * WORK_COSTS.character);
    return text;
  }

  /** The next line with its ending, which the last line may lack. */
  *line(ending = '\n'): Task<string | undefined> {
    let line = '';
    for (let text = yield* this.#next(); text !== undefined; text = yield* this.#next()) {
      const length = text.indexOf(ending) + 1;
      line = joinWithinLimit(line, length > 0 ? text.slice(0, length) : text, 'a line');
      if (length === 0) continue;
      this.#stream.putBack(text.slice(length));
      break;
    }
    this.#process.spend(WORK_COSTS.item + line.length * WORK_COSTS.character);
    return line === '' ? undefined : line;
  }

  *all(): Task<string> {
    let all = '';
    for (let text = yield* this.chunk(); text !== undefined; text = yield* this.chunk()) {
      all = joinWithinLimit(all, text);
    }
    return all;
  }

  /** A filter that reads in a loop keeps pace with its own reader, with no code of its own. */
  *#next(): Task<string | undefined> {
    yield* this.#process.pace();
    for (;;) {
      const text = this.#stream.take();
      if (text !== '') return text;
      yield { on: [this.#stream.changed] };
    }
  }
}
