import { LimitError } from '../errors.ts';
import { openForReading } from '../files/open.ts';
import { SHELL_LIMITS, WORK_COSTS } from '../limits.ts';
import type { Process } from '../process.ts';
import { Reader } from '../reader.ts';
import { joinWithinLimit, type Stream } from '../streams.ts';
import type { Task } from '../task.ts';
import { quotedIfNeeded } from './quote.ts';

export interface Input {
  /** `-` for standard input. */
  readonly path: string;
  readonly text: string;
}

/** What a message says before the reason why a file cannot be read. */
type Describe = (path: string, isFolder: boolean) => string;

/** In steps. A line that is handled in a batch costs less than one that is read by itself. */
export const LINE_COST = WORK_COSTS.item / 5;
/** Characters that a filter handles before it writes. */
export const BATCH_LENGTH = 16_384;

/** Opens a file, or standard input for `-`. If it cannot, `files.readProblem` says why. */
export function openInput(process: Process, path: string): Stream | undefined {
  process.spend(WORK_COSTS.item);
  return path === '-' ? process.stream(0) : openForReading(process, path);
}

/**
 * Hands a reader of each file, or of standard input (`-`) if there is none, to `use`, and reports
 * those that it cannot open.
 * @returns Whether all could be read.
 */
export function* streamEachInput(
  process: Process,
  paths: readonly string[],
  use: (reader: Reader, path: string, stream: Stream) => Task,
  describe: Describe = quotedIfNeeded,
): Task<boolean> {
  const { name, files, err } = process;
  let allRead = true;
  for (const path of paths.length > 0 ? paths : ['-']) {
    const stream = openInput(process, path);
    if (stream) {
      yield* use(new Reader(process, stream), path, stream);
    } else {
      const isFolder = files.kindOf(path) === 'folder';
      err(`${name}: ${describe(path, isFolder)}: ${files.readProblem(path)}\n`);
      allRead = false;
    }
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
  function* readOne(reader: Reader, path: string): Task {
    use({ path, text: yield* reader.all() });
  }
  return streamEachInput(process, paths, readOne, describe);
}

export function* forEachChunk(reader: Reader, use: (text: string) => void): Task {
  for (let text = yield* reader.chunk(); text !== undefined; text = yield* reader.chunk()) {
    use(text);
  }
}

/**
 * Writes what `convert` makes of each line, as soon as the line has arrived. The last line's ending
 * may be empty. It stops reading once `isDone` holds.
 */
export function* convertLines(
  process: Process,
  reader: Reader,
  convert: (line: string, ending: string) => string,
  isDone = (): boolean => false,
): Task {
  let partial = '';
  while (!isDone()) {
    const chunk = yield* reader.chunk();
    if (chunk === undefined) {
      if (partial !== '') process.out(convert(partial, ''));
      return;
    }
    for (let start = 0; start < chunk.length && !isDone(); start += BATCH_LENGTH) {
      if (start > 0) yield* process.pace();
      const lines = chunk.slice(start, start + BATCH_LENGTH).split('\n');
      lines[0] = joinWithinLimit(partial, lines[0] ?? '', 'a line');
      partial = lines.pop() ?? '';
      process.spend(lines.length * LINE_COST);
      let output = '';
      for (const line of lines) {
        if (!isDone()) output = joinWithinLimit(output, convert(line, '\n'));
      }
      process.out(output);
    }
  }
}

/** The whole of a filter that treats every line of every input alike. Returns its status. */
export function* filterLines(
  process: Process,
  paths: readonly string[],
  convert: (line: string, ending: string) => string,
  describe?: Describe,
): Task<number> {
  const use = (reader: Reader): Task => convertLines(process, reader, convert);
  return (yield* streamEachInput(process, paths, use, describe)) ? 0 : 1;
}

/** Lines without their endings. The last one need not have any. */
export function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

export function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}

/** For a width that the reader chose. @throws {LimitError} */
export function checkedWidth(width: number): number {
  const limit = SHELL_LIMITS.textLength;
  if (width > limit) throw new LimitError('the output', limit, 'characters');
  return width;
}
