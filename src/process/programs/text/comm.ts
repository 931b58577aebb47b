import { compareText } from '../../../text/compare.ts';
import { ProgramError } from '../../errors.ts';
import type { Process } from '../../process.ts';
import { Reader } from '../../reader.ts';
import type { Task } from '../../task.ts';
import { command, type CommandSpec } from '../command.ts';
import { openInput } from '../inputs.ts';
import { quotedIfNeeded } from '../quote.ts';

const COMM: CommandSpec = {
  operands: 'FILE1 FILE2',
  about: 'Compares sorted files: lines only in the first, only in the second, and in both.',
  arity: [2, 2],
  letters: '123',
  longOnly: ['nocheck-order'],
  others: 'z',
};

class SortedFile {
  line: string | undefined;
  /** Whether the last two lines were in the wrong order. */
  isDisordered = false;
  readonly #reader: Reader;

  constructor(process: Process, path = '') {
    const stream = openInput(process, path);
    if (!stream)
      throw new ProgramError(
        `comm: ${quotedIfNeeded(path)}: ${process.files.readProblem(path)}`,
        1,
      );
    this.#reader = new Reader(process, stream);
  }

  *advance(): Task {
    const next = (yield* this.#reader.line())?.replace(/\n$/, '');
    if (next !== undefined) this.isDisordered = next < (this.line ?? '');
    this.line = next;
  }
}

/** 1 and 2 for a line that only that file has, and 3 for one that both have. */
function columnOf(first: string | undefined, second: string | undefined): number {
  if (first === undefined) return 2;
  const order = second === undefined ? -1 : compareText(first, second);
  if (order === 0) return 3;
  return order < 0 ? 1 : 2;
}

export const comm = command(COMM, function* (process, { given, operands }) {
  const [first, second] = [
    new SortedFile(process, operands[0]),
    new SortedFile(process, operands[1]),
  ];
  const shown = [1, 2, 3].filter((column) => !given.has(String(column)));
  const blamed = new Set<number>();
  let checksOrder = false;
  yield* first.advance();
  yield* second.advance();

  while (first.line !== undefined || second.line !== undefined) {
    const column = columnOf(first.line, second.line);
    const { line = '' } = column === 2 ? second : first;
    if (shown.includes(column)) process.out(`${'\t'.repeat(shown.indexOf(column))}${line}\n`);
    // The order matters only once a line has no partner.
    checksOrder ||= column !== 3 && !given.has('nocheck-order');
    for (const [number, file] of [
      [1, first],
      [2, second],
    ] as const) {
      if (column !== number && column !== 3) continue;
      yield* file.advance();
      if (!checksOrder || !file.isDisordered || blamed.has(number)) continue;
      blamed.add(number);
      process.err(`comm: file ${number} is not in sorted order\n`);
    }
  }
  if (blamed.size > 0) throw new ProgramError('comm: input is not in sorted order', 1);
  return 0;
});
