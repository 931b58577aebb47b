// The files and commands that a program reads from and prints to, by their names.

import { openForReading, openForWriting } from '../../files/open.ts';
import { launch } from '../../launch.ts';
import { WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import { createPipe, Stream } from '../../streams.ts';
import type { Task } from '../../task.ts';
import { RecordReader } from './records.ts';
import type { Runtime } from './runtime.ts';
import { fatal } from './values.ts';

interface Channel {
  readonly stream: Stream;
  readonly command?: Process;
}

export class Channels {
  readonly #runtime: Runtime;
  readonly #process: Process;
  readonly #inputs = new Map<string, Channel & { readonly reader: RecordReader }>();
  readonly #outputs = new Map<string, Channel>();
  #standardInput: RecordReader | undefined;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#process = runtime.process;
  }

  /** A new reader of a file. Standard input has only one. */
  openFile(path: string): RecordReader | undefined {
    if (path === '-' || path === '/dev/stdin') {
      return (this.#standardInput ??= new RecordReader(this.#runtime, this.#process.stream(0)));
    }
    const stream = openForReading(this.#process, path);
    return stream && new RecordReader(this.#runtime, stream);
  }

  /** For `getline`. */
  reader(name: string, isCommand: boolean): RecordReader | undefined {
    const known = this.#inputs.get(name);
    if (known) return known.reader;
    const pipe = isCommand ? this.#start(name, 1) : undefined;
    const reader = pipe ? new RecordReader(this.#runtime, pipe.stream) : this.openFile(name);
    if (reader) this.#inputs.set(name, { ...(pipe ?? { stream: new Stream() }), reader });
    return reader;
  }

  *write(operator: string, name: string, text: string): Task {
    let channel = this.#outputs.get(name);
    if (!channel) {
      channel = operator === '|' ? this.#start(name, 0) : this.#create(name, operator === '>>');
      this.#outputs.set(name, channel);
    }
    const { stream } = channel;
    this.#process.spend(WORK_COSTS.item + text.length * WORK_COSTS.character);
    stream.write(text);
    while (stream.isFull) yield { on: [stream.changed] };
  }

  /** Returns a command's status, 0 for a file, and -1 for what is not open. */
  *close(name: string): Task<number> {
    const channel = this.#outputs.get(name) ?? this.#inputs.get(name);
    if (!channel) return -1;
    if (!this.#outputs.delete(name)) this.#inputs.delete(name);
    if (!channel.command) return 0;
    channel.stream.count(-1);
    return yield* channel.command.ended();
  }

  *closeAll(): Task {
    for (const name of [...this.#outputs.keys(), ...this.#inputs.keys()].reverse()) {
      yield* this.close(name);
    }
  }

  /** When awk is killed, its commands must still see the end of their pipes. */
  abandon(): void {
    for (const { stream, command } of [...this.#outputs.values(), ...this.#inputs.values()]) {
      if (command) stream.count(-1);
    }
  }

  system(commandLine: string): Task<number> {
    return launch(this.#process, ['/bin/sh', '-c', commandLine]).ended();
  }

  #create(path: string, appends: boolean): Channel {
    if (path === '') throw fatal('expression for redirection has null string value');
    this.#process.spend(WORK_COSTS.command);
    const stream = openForWriting(this.#process, path, appends);
    if (stream) return { stream };
    throw fatal(`cannot redirect to \`${path}': ${this.#process.files.writeProblem(path) ?? ''}`);
  }

  /** Starts a command with a pipe as its input or its output, and keeps the other end. */
  #start(commandLine: string, descriptor: 0 | 1): Channel {
    const { reading, writing } = createPipe();
    const [theirs, ours] = descriptor === 0 ? [reading, writing] : [writing, reading];
    const streams = { [descriptor]: theirs };
    const command = launch(this.#process, ['/bin/sh', '-c', commandLine], { streams });
    ours.count(1);
    return { stream: ours, command };
  }
}
