import { LimitError } from '../errors.ts';
import { openForReading } from '../files/open.ts';
import { SHELL_LIMITS } from '../limits.ts';
import type { Process } from '../process.ts';
import { Reader } from '../reader.ts';
import type { Task } from '../task.ts';

export interface Input {
  /** `-` for standard input. */
  readonly path: string;
  readonly text: string;
}

type Describe = (path: string) => string;

/**
 * Hands a reader of each file, or of standard input (`-`) if there is none, to `use`, and reports
 * those that it cannot open.
 * @returns Whether all could be read.
 */
export function* streamEachInput(
  process: Process,
  paths: readonly string[],
  use: (reader: Reader, path: string) => Task,
  describe: Describe = (path) => path,
): Task<boolean> {
  const { name, files, err } = process;
  let allRead = true;
  for (const path of paths.length > 0 ? paths : ['-']) {
    const stream = path === '-' ? process.stream(0) : openForReading(process, path);
    if (stream) yield* use(new Reader(process, stream), path);
    else err(`${name}: ${describe(path)}: ${files.readProblem(path)}\n`);
    allRead &&= stream !== undefined;
  }
  return allRead;
}

/** The same, for a program that needs the whole of each input. */
export function forEachInput(
  process: Process,
  paths: readonly string[],
  use: (input: Input) => void,
  describe?: Describe,
): Task<boolean> {
  const limit = SHELL_LIMITS.storage;
  let length = 0;
  function* readOne(reader: Reader, path: string): Task {
    const text = yield* reader.all();
    length += text.length;
    if (length > limit) throw new LimitError(`the input of ${process.name}`, limit, 'characters');
    use({ path, text });
  }
  return streamEachInput(process, paths, readOne, describe);
}

/** Lines without their endings. The last one need not have any. */
export function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

export function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}
