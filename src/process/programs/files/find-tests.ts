// The tests and actions of `find` that take no command.

import { Pattern } from '../../pattern.ts';
import { notModelled, ProgramError } from '../../errors.ts';
import type { FileStatus } from '../../files/file-system.ts';
import type { Process } from '../../process.ts';
import { DAY } from '../dates/format.ts';
import { quoted } from '../quote.ts';
import { baseName, namesIn } from '../walk.ts';
import { statusOf } from './status.ts';

export interface Found extends FileStatus {
  readonly path: string;
}

type Test = (found: Found) => boolean;
type Builder = (process: Process, argument: string, word: string) => Test;

const SIZE_UNITS = new Map(
  Object.entries({ c: 1, w: 2, b: 512, '': 512, k: 2 ** 10, M: 2 ** 20, G: 2 ** 30 }),
);

export function findError(cause: string): ProgramError {
  return new ProgramError(`find: ${cause}`, 1);
}

function wildcardTest(partOf: (path: string) => string): Builder {
  return (process, pattern, word) => {
    const fold = (text: string): string => (word.startsWith('-i') ? text.toLowerCase() : text);
    const wildcard = new Pattern(process, fold(pattern));
    return ({ path }) => wildcard.matches(fold(partOf(path)));
  };
}

/** `+N` is more than N, and `-N` is less. */
function amountTest(written: string, word: string, amountOf: (found: Found) => number): Test {
  if (!/^[-+]?\d+$/.test(written))
    throw notModelled(`find ${word} ${written}`, 'A whole number is.');
  const amount = Math.abs(Number(written));
  if (written.startsWith('+')) return (found) => amountOf(found) > amount;
  if (written.startsWith('-')) return (found) => amountOf(found) < amount;
  return (found) => amountOf(found) === amount;
}

const typeTest: Builder = (_, letters) => {
  const types = letters.split(',');
  const unknown = types.find((type) => !/^[bcdflps]$/.test(type));
  if (unknown !== undefined) {
    const isJoined = /^[bcdflps]./.test(unknown);
    throw findError(
      isJoined
        ? "Must separate multiple arguments to -type using: ','"
        : `Unknown argument to -type: ${unknown.charAt(0)}`,
    );
  }
  return ({ isFolder }) => types.includes(isFolder ? 'd' : 'f');
};

const sizeTest: Builder = (_, written, word) => {
  const suffix = /[cwbkMG]?$/.exec(written)?.[0] ?? '';
  const unit = SIZE_UNITS.get(suffix) ?? 1;
  return amountTest(written.slice(0, written.length - suffix.length), word, ({ size }) =>
    Math.ceil(size / unit),
  );
};

const newerTest: Builder = (process, path) => {
  const other = statusOf(process, path);
  if (!other) throw findError(`${quoted(path)}: ${process.files.readProblem(path)}`);
  return ({ modifiedAt }) => modifiedAt > other.modifiedAt;
};

const minutesTest: Builder = ({ now }, written, word) => {
  const round = /^[-+]/.test(written) ? Number : (minutes: number) => Math.floor(minutes) + 1;
  return amountTest(written, word, ({ modifiedAt }) => round((now - modifiedAt) / 60_000));
};

const daysTest: Builder = ({ now }, written, word) =>
  amountTest(written, word, ({ modifiedAt }) => Math.floor((now - modifiedAt) / DAY));

export const TESTS_WITH_ARGUMENT = new Map<string, Builder>([
  ['-name', wildcardTest(baseName)],
  ['-iname', wildcardTest(baseName)],
  ['-path', wildcardTest(String)],
  ['-ipath', wildcardTest(String)],
  ['-type', typeTest],
  ['-size', sizeTest],
  ['-newer', newerTest],
  ['-mmin', minutesTest],
  ['-mtime', daysTest],
]);

export const PLAIN_TESTS = new Map<string, (found: Found, process: Process) => boolean>([
  ['-true', () => true],
  ['-false', () => false],
  ['-executable', ({ mode }) => (mode & 0o111) !== 0],
  [
    '-empty',
    ({ isFolder, path, size }, process) => (isFolder ? namesIn(process, path).length : size) === 0,
  ],
]);
