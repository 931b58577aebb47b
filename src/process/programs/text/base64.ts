import { ProgramError } from '../../errors.ts';
import { WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import type { Reader } from '../../reader.ts';
import type { Task } from '../../task.ts';
import { ByteOutput, bytesOf } from '../bytes.ts';
import { command, wholeNumber, type CommandSpec } from '../command.ts';
import { forEachChunk, streamEachInput } from '../inputs.ts';
import { quotedIfNeeded } from '../quote.ts';

const BASE64: CommandSpec = {
  operands: '[FILE]',
  about: 'Encodes text, or with -d decodes it. -w 0 keeps the result on one line.',
  arity: [0, 1],
  letters: 'diw:',
  names: { decode: 'd', 'ignore-garbage': 'i', wrap: 'w' },
  others: '',
};
/** Converting a character takes about this many times as long as copying it. */
const WEIGHT = 5;

function* encode(process: Process, reader: Reader, width: number): Task {
  let column = 0;
  function print(encoded: string): void {
    let [text, at] = ['', 0];
    for (; column + encoded.length - at >= width; column = 0) {
      text += `${encoded.slice(at, at + width - column)}\n`;
      at += width - column;
    }
    column += encoded.length - at;
    process.out(text + encoded.slice(at));
  }

  /** One character for each byte, as `btoa` takes them. */
  let pending = '';
  yield* forEachChunk(reader, (text) => {
    process.spend(text.length * WORK_COSTS.character * WEIGHT);
    pending += Array.from(bytesOf(text), (byte) => String.fromCharCode(byte)).join('');
    const whole = pending.length - (pending.length % 3);
    print(btoa(pending.slice(0, whole)));
    pending = pending.slice(whole);
  });
  print(btoa(pending));
  if (column > 0 && width < Infinity) process.out('\n');
}

function* decode(process: Process, reader: Reader, ignoresGarbage: boolean): Task {
  const output = new ByteOutput('base64');
  function print(digits: string): void {
    const usable = digits.length % 4 === 1 ? digits.slice(0, -1) : digits;
    process.out(
      output.text(
        Uint8Array.from(atob(usable), (byte) => byte.charCodeAt(0)),
        false,
      ),
    );
  }

  /** As the real one does, it prints what it can of a group that is cut short. */
  function failure(rest: string): ProgramError {
    print(/^[\dA-Za-z+/]*/.exec(rest)?.[0] ?? '');
    return new ProgramError('base64: invalid input', 1);
  }

  let pending = '';
  yield* forEachChunk(reader, (text) => {
    process.spend(text.length * WORK_COSTS.character * WEIGHT);
    pending += text.replace(ignoresGarbage ? /[^\dA-Za-z+/=]/g : /\n/g, '');
    while (pending.length >= 4) {
      process.spend(WORK_COSTS.item);
      const [, digits = '', padding = ''] = /^([\dA-Za-z+/]*)(={0,2})/.exec(pending) ?? [];
      const missing = (4 - (digits.length % 4)) % 4;
      const isPadded = missing > 0 && missing <= padding.length;
      const length = isPadded ? digits.length + missing : digits.length - (digits.length % 4);
      if (length === 0) throw failure(pending);
      print(digits.slice(0, length));
      pending = pending.slice(length);
    }
  });
  if (pending !== '') throw failure(pending);
  output.end();
}

export const base64 = command(BASE64, function* (process, { given, operands, value }) {
  const width = wholeNumber(value('w') ?? '76', 'base64: invalid wrap size') || Infinity;
  const convert = (reader: Reader): Task =>
    given.has('d') ? decode(process, reader, given.has('i')) : encode(process, reader, width);
  const describe = (path: string, isFolder: boolean): string =>
    isFolder ? 'read error' : quotedIfNeeded(path);
  return (yield* streamEachInput(process, operands, convert, describe)) ? 0 : 1;
});
