import { WORK_COSTS } from '../../limits.ts';
import type { Task } from '../../task.ts';
import type { Channels } from './channels.ts';
import type { RecordReader } from './records.ts';
import type { Runtime } from './runtime.ts';
import { fatal } from './values.ts';

/** The records of the files that `ARGV` names, or else of standard input. */
export class MainInput {
  readonly #runtime: Runtime;
  readonly #channels: Channels;
  #reader: RecordReader | undefined;
  #nextArgument = 1;
  #hasOpenedAny = false;

  constructor(runtime: Runtime, channels: Channels) {
    this.#runtime = runtime;
    this.#channels = channels;
  }

  *next(): Task<string | undefined> {
    while ((this.#reader ??= this.#openNext())) {
      const record = yield* this.#reader.next();
      if (record !== undefined) {
        for (const name of ['NR', 'FNR']) {
          const counter = this.#runtime.variables.global(name);
          counter.value = this.#runtime.number(counter.value) + 1;
        }
        return record;
      }
      this.skipFile();
    }
    return undefined;
  }

  skipFile(): void {
    this.#reader = undefined;
  }

  #openNext(): RecordReader | undefined {
    const runtime = this.#runtime;
    const { variables, process } = runtime;
    while (this.#nextArgument < runtime.number(variables.global('ARGC').value)) {
      runtime.spend(WORK_COSTS.item);
      const path = runtime.text(variables.global('ARGV').array.get(`${this.#nextArgument++}`));
      if (path === '' || runtime.assign(path)) continue;
      if (process.files.kindOf(path) !== 'folder') return this.#open(path);
      process.err(`awk: warning: command line argument \`${path}' is a directory: skipped\n`);
      this.#hasOpenedAny = true;
    }
    return this.#hasOpenedAny ? undefined : this.#open('-');
  }

  #open(path: string): RecordReader {
    const { variables, process } = this.#runtime;
    const reader = this.#channels.openFile(path);
    if (!reader) {
      throw fatal(`cannot open file \`${path}' for reading: ${process.files.readProblem(path)}`);
    }
    this.#hasOpenedAny = true;
    variables.global('FILENAME').value = path;
    variables.global('FNR').value = 0;
    return reader;
  }
}
