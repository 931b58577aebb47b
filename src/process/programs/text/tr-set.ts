// The sets of `tr`, which are lists of bytes.

import { ProgramError } from '../../errors.ts';
import { bytesOf } from '../bytes.ts';
import { Scanner } from '../scanner.ts';

/** A count of 0 stands for `[x*]`, which fills the second set to the length of the first. */
export interface Run {
  readonly byte: number;
  readonly count: number;
}

export interface ByteSet {
  readonly runs: Run[];
  /** The classes in it, each with the index of its first run. */
  readonly classes: { name: string; at: number }[];
}

export const ALL_BYTES = Array.from({ length: 256 }, (_, byte) => byte);

const CLASSES = new Map(
  Object.entries({
    alnum: /[\dA-Za-z]/,
    alpha: /[A-Za-z]/,
    blank: /[ \t]/,
    cntrl: /[^ -~\x80-\xff]/,
    digit: /\d/,
    graph: /[!-~]/,
    lower: /[a-z]/,
    print: /[ -~]/,
    punct: /[!-/:-@[-`{-~]/,
    space: /[ \t-\r]/,
    upper: /[A-Z]/,
    xdigit: /[\dA-Fa-f]/,
  }),
);
/** The letters that stand for the bytes from 7 on. */
const CONTROL_LETTERS = 'abtnvfr';
const CHARACTER = /\\(?:[0-3][0-7]{2}|[0-7]{1,2}|.)|./sy;
const REPEAT = new RegExp(`\\[(?:${CHARACTER.source})\\*\\w*\\]`, 'sy');

export function setError(cause: string): ProgramError {
  return new ProgramError(`tr: ${cause}`, 1);
}

function readByte(scanner: Scanner, warn: (text: string) => void): number {
  const written = scanner.take(CHARACTER) ?? '';
  if (written === '\\') warn('an unescaped backslash at end of string is not portable');
  if (written.length === 1) return written.charCodeAt(0);
  if (/^\\[0-7]/.test(written)) return parseInt(written.slice(1), 8);
  const control = CONTROL_LETTERS.indexOf(written.charAt(1));
  return control === -1 ? written.charCodeAt(1) : control + 7;
}

function readRepeatCount(scanner: Scanner): number {
  const count = scanner.take(/\*\w*\]/y)?.slice(1, -1) ?? '';
  if (!/^(?:0[0-7]*|[1-9]\d{0,18})?$/.test(count)) {
    throw setError(`invalid repeat count '${count}' in [c*n] construct`);
  }
  return parseInt(count || '0', count.startsWith('0') ? 8 : 10);
}

export function parseSet(text: string, warn: (text: string) => void): ByteSet {
  const scanner = new Scanner(
    Array.from(bytesOf(text), (byte) => String.fromCharCode(byte)).join(''),
  );
  const set: ByteSet = { runs: [], classes: [] };
  const add = (bytes: number[]): number =>
    set.runs.push(...bytes.map((byte) => ({ byte, count: 1 })));

  while (!scanner.atEnd) {
    const name = scanner.take(/\[:\w*:\]/y)?.slice(2, -2);
    if (name !== undefined) {
      const members = CLASSES.get(name);
      if (name === '') throw setError("missing character class name '[::]'");
      if (!members) throw setError(`invalid character class '${name}'`);
      set.classes.push({ name, at: set.runs.length });
      add(ALL_BYTES.filter((byte) => members.test(String.fromCharCode(byte))));
    } else if (scanner.peek(/\[=.=\]/sy)) {
      add([scanner.take(/.{5}/sy)?.charCodeAt(2) ?? 0]);
    } else if (scanner.peek(REPEAT)) {
      scanner.skip('[');
      set.runs.push({ byte: readByte(scanner, warn), count: readRepeatCount(scanner) });
    } else {
      const first = readByte(scanner, warn);
      const last = scanner.take(/-(?=.)/sy) ? readByte(scanner, warn) : first;
      if (last < first) {
        const range = `${String.fromCharCode(first)}-${String.fromCharCode(last)}`;
        throw setError(`range-endpoints of '${range}' are in reverse collating sequence order`);
      }
      add(ALL_BYTES.slice(first, last + 1));
    }
  }
  return set;
}
