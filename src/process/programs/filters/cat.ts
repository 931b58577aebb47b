// Programs that copy their input.

import { openForWriting } from '../../files/open.ts';
import { WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import type { Stream } from '../../streams.ts';
import type { Task } from '../../task.ts';
import { bytesOf } from '../bytes.ts';
import { command, forEachOperand, type CommandSpec } from '../command.ts';
import { filterLines, forEachChunk, streamEachInput } from '../inputs.ts';
import { quotedIfNeeded } from '../quote.ts';

const CAT: CommandSpec = {
  operands: '[FILE]...',
  about: 'Prints files, or standard input.',
  letters: 'AbeEnstTuv',
  names: {
    'show-all': 'A',
    'number-nonblank': 'b',
    'show-ends': 'E',
    number: 'n',
    'squeeze-blank': 's',
    'show-tabs': 'T',
    'show-nonprinting': 'v',
  },
  others: '',
};
const PAGER: CommandSpec = {
  operands: '[FILE]...',
  about: 'Prints files whole. Scroll the terminal to read them.',
  letters: '',
  others: 'aAbBcCdDeEfFgGhiIjJkKlLmMnNoOpPqQrRsStTuUVwWxXyz0123456789',
};
const TEE: CommandSpec = {
  operands: '[FILE]...',
  about: 'Copies standard input to files and to standard output.',
  letters: 'ai',
  names: { append: 'a', 'ignore-interrupts': 'i' },
  others: 'p',
};
const NUMBER_WIDTH = 6;

function* copy(process: Process, paths: readonly string[]): Task<number> {
  const allRead = yield* streamEachInput(process, paths, (reader) =>
    forEachChunk(reader, process.out),
  );
  return allRead ? 0 : 1;
}

/** In `^` and `M-` notation. */
function visibleByte(byte: number): string {
  if (byte >= 0x80) return `M-${visibleByte(byte - 0x80)}`;
  const isControl = byte < 0x20 || byte === 0x7f;
  return isControl ? `^${String.fromCharCode(byte ^ 0x40)}` : String.fromCharCode(byte);
}

const cat = command(CAT, (process, { operands, latest }) => {
  const isNumbered = latest('n', 'b');
  const skipsEmpty = latest('b');
  const squeezes = latest('s');
  const showsEnds = latest('A', 'e', 'E');
  const showsTabs = latest('A', 't', 'T');
  const showsBytes = latest('A', 'e', 't', 'v');
  if (!(isNumbered ?? squeezes ?? showsEnds ?? showsTabs ?? showsBytes))
    return copy(process, operands);

  function visible(text: string): string {
    process.spend(text.length * WORK_COSTS.item);
    return Array.from(bytesOf(text), visibleByte).join('');
  }

  let [count, emptyLines, isAtStart] = [0, 0, true];
  return filterLines(process, operands, (line, ending) => {
    emptyLines = line === '' && isAtStart ? emptyLines + 1 : 0;
    if (squeezes && emptyLines > 1) return '';
    const hasNumber = isNumbered && isAtStart && !(skipsEmpty && line === '');
    isAtStart = ending !== '';
    let text = showsBytes ? line.replace(/[^\t -~]+/g, visible) : line;
    if (showsTabs) text = text.replaceAll('\t', '^I');
    if (showsEnds && isAtStart) text = `${text.replace(/\r$/, '^M')}$`;
    return (hasNumber ? `${String(++count).padStart(NUMBER_WIDTH)}\t` : '') + text + ending;
  });
});

const pager = command(PAGER, (process, { operands }) => copy(process, operands));

const tee = command(TEE, function* (process, { given, operands }) {
  if (given.has('i')) process.signalActions.set('INT', 'ignore');
  const copies: Stream[] = [];
  const exit = forEachOperand(process, operands, (path) => {
    const stream = openForWriting(process, path, given.has('a'));
    if (!stream) return `${quotedIfNeeded(path)}: ${process.files.writeProblem(path) ?? ''}`;
    copies.push(stream);
    return undefined;
  });
  yield* forEachChunk(process.input, (text) => {
    process.out(text);
    process.spend(copies.length * (WORK_COSTS.item + text.length * WORK_COSTS.character));
    for (const stream of copies) stream.write(text);
  });
  return exit;
});

export const PROGRAMS = { cat, less: pager, more: pager, tee };
