import { compareText } from '../../../text/compare.ts';
import { formatDiffTime } from '../../../text/unified-diff.ts';
import { Pattern } from '../../pattern.ts';
import { notModelled, ProgramError } from '../../errors.ts';
import type { Process } from '../../process.ts';
import { Reader } from '../../reader.ts';
import type { Task } from '../../task.ts';
import { command, type CommandSpec } from '../command.ts';
import { openInput } from '../inputs.ts';
import type { Options } from '../options.ts';
import { quotedIfNeeded } from '../quote.ts';
import { baseName, joinPath, namesIn, spendOnPath } from '../walk.ts';
import { differences } from './differences.ts';

const [SAME, DIFFERENT, TROUBLE] = [0, 1, 2];
const DIFF: CommandSpec = {
  operands: 'OLD NEW',
  about: 'Compares two files or folders line by line.',
  letters: 'abBiNqrsuU:wx:Z',
  names: {
    text: 'a',
    'ignore-space-change': 'b',
    'ignore-blank-lines': 'B',
    'ignore-case': 'i',
    'new-file': 'N',
    brief: 'q',
    recursive: 'r',
    'report-identical-files': 's',
    'ignore-all-space': 'w',
    exclude: 'x',
    'ignore-trailing-space': 'Z',
  },
  longOnly: ['unified::', 'label:', 'strip-trailing-cr', 'color::'],
  others: 'cCdDeEfFhHIlLnpPStTvWXy0123456789',
  usageExit: TROUBLE,
  beforeAdvice: 'diff: ',
};

type Pair = readonly [string, string];

function contextOf({ given, misuse }: Options): number | undefined {
  const written = ['u', 'U', 'unified'].flatMap((key) => given.get(key) ?? []);
  const invalid = written.find((text) => !/^\d*$/.test(text));
  if (invalid !== undefined) throw misuse(`invalid context length '${invalid}'`);
  return written.length > 0 ? Math.max(...written.map((text) => Number(text || 3))) : undefined;
}

function shownName(path: string): string {
  return /[\s"\\]/.test(path) ? JSON.stringify(path) : path;
}

class Comparer {
  readonly #process: Process;
  readonly #options: Options;
  readonly #context: number | undefined;

  constructor(process: Process, options: Options) {
    this.#process = process;
    this.#options = options;
    this.#context = contextOf(options);
  }

  /** The two operands. A folder beside a file stands for the file of that name in it. */
  compare([from, to]: Pair): Task<number> {
    const { files } = this.#process;
    const isFolder = (path: string): boolean => files.kindOf(path) === 'folder';
    const isAbsent = (path: string): boolean => this.#options.given.has('N') && !files.kindOf(path);
    const within = (path: string, other: string): string =>
      isFolder(path) && !isFolder(other) && !isAbsent(other)
        ? joinPath(path, baseName(other))
        : path;
    if ([from, to].includes('-') && [from, to].some(isFolder)) {
      throw new ProgramError("diff: cannot compare '-' to a directory", TROUBLE);
    }
    return this.#entries([within(from, to), within(to, from)], false);
  }

  *#entries(pair: Pair, isNested: boolean): Task<number> {
    const { files, out } = this.#process;
    const [from, to] = pair;
    spendOnPath(this.#process, from);
    const kinds = pair.map((path) => files.kindOf(path));
    if (!kinds.includes('folder')) return yield* this.#files(pair, isNested);
    if (kinds.includes('file')) {
      const [first = '', second = ''] = pair.map((path) => {
        if (files.kindOf(path) === 'folder') return 'directory';
        return files.read(path) === '' ? 'regular empty file' : 'regular file';
      });
      out(`File ${from} is a ${first} while file ${to} is a ${second}\n`);
      return DIFFERENT;
    }
    if (!isNested || this.#options.given.has('r')) return yield* this.#folders(pair);
    out(`Common subdirectories: ${from} and ${to}\n`);
    return SAME;
  }

  *#folders([from, to]: Pair): Task<number> {
    const process = this.#process;
    const { given } = this.#options;
    const [olds, news] = [new Set(namesIn(process, from)), new Set(namesIn(process, to))];
    let exit = SAME;
    for (const name of [...new Set([...olds, ...news])].sort(compareText)) {
      if (given.get('x')?.some((pattern) => new Pattern(process, pattern).matches(name))) continue;
      if (given.has('N') || (olds.has(name) && news.has(name))) {
        exit = Math.max(
          exit,
          yield* this.#entries([joinPath(from, name), joinPath(to, name)], true),
        );
      } else {
        process.out(`Only in ${olds.has(name) ? from : to}: ${name}\n`);
        exit = Math.max(exit, DIFFERENT);
      }
    }
    return exit;
  }

  /** Gives nothing if one cannot be read. */
  *#read(pair: Pair): Task<string[] | undefined> {
    const process = this.#process;
    const streams = pair.map((path) => openInput(process, path));
    const missing = pair.filter((_, at) => !streams[at]);
    if (missing.length > (this.#options.given.has('N') ? 1 : 0)) {
      for (const path of missing)
        process.err(`diff: ${path}: ${process.files.readProblem(path)}\n`);
      return undefined;
    }
    const [first, second] = streams;
    const old = first ? yield* new Reader(process, first).all() : '';
    if (first === second) return [old, old];
    return [old, second ? yield* new Reader(process, second).all() : ''];
  }

  *#files(pair: Pair, isNested: boolean): Task<number> {
    const process = this.#process;
    const { given } = this.#options;
    const texts = yield* this.#read(pair);
    if (!texts) return TROUBLE;
    const names = pair.map((path, at) => given.get('label')?.[at] ?? path);
    const isBinary = !given.has('a') && texts.some((text) => text.includes('\0'));
    const hunks =
      texts[0] === texts[1] ? '' : differences(process, texts, this.#options, this.#context);
    if (hunks === '') {
      if (given.has('s')) process.out(`Files ${names.join(' and ')} are identical\n`);
      return SAME;
    }
    if (given.has('q')) process.out(`Files ${names.join(' and ')} differ\n`);
    else if (isBinary) process.out(`Binary files ${names.join(' and ')} differ\n`);
    else process.out(this.#heading(pair, isNested) + hunks);
    return DIFFERENT;
  }

  #heading(pair: Pair, isNested: boolean): string {
    const { args, files, now } = this.#process;
    const { given, operands } = this.#options;
    const switches = operands.reduce(
      (words, operand) => words.toSpliced(words.lastIndexOf(operand), 1),
      args,
    );
    const commandLine = isNested
      ? `${['diff', ...switches.map(quotedIfNeeded), ...pair.map(shownName)].join(' ')}\n`
      : '';
    if (this.#context === undefined) return commandLine;
    const [from = '', to = ''] = pair.map((path, at) => {
      const isStream = path === '-' || path.startsWith('/dev/');
      const time = files.status(path)?.modifiedAt ?? (isStream ? now : 0);
      return given.get('label')?.[at] ?? `${shownName(path)}\t${formatDiffTime(time)}`;
    });
    return `${commandLine}--- ${from}\n+++ ${to}\n`;
  }
}

const diff = command(DIFF, (process, options) => {
  const { operands, value, misuse } = options;
  const [from, to, extra] = operands;
  if (from === undefined || to === undefined)
    throw misuse(`missing operand after '${process.args.at(-1) ?? 'diff'}'`);
  if (extra !== undefined) throw misuse(`extra operand '${extra}'`);
  const colour = value('color') ?? '';
  if (!['', 'auto', 'never'].includes(colour))
    throw notModelled(`diff --color=${colour}`, 'Output has no colours.');
  return new Comparer(process, options).compare([from, to]);
});

export const PROGRAMS = { diff };
