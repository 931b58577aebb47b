import { notModelled, ProgramError } from '../../errors.ts';
import { WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import { Reader } from '../../reader.ts';
import { Stream } from '../../streams.ts';
import type { Task } from '../../task.ts';
import { command, type CommandSpec } from '../command.ts';
import { BATCH_LENGTH, openInput } from '../inputs.ts';
import type { Options } from '../options.ts';
import { quoted, quotedIfNeeded } from '../quote.ts';
import { ItemSplitter, UnmatchedQuote, type Item } from './xargs-items.ts';
import { Runner } from './xargs-runner.ts';

const XARGS: CommandSpec = {
  operands: '[COMMAND [ARGUMENT]...]',
  about: 'Runs a command with the words of standard input as further arguments.',
  letters: '0a:d:i::I:L:n:P:rt',
  names: {
    null: '0',
    'arg-file': 'a',
    delimiter: 'd',
    replace: 'i',
    'max-args': 'n',
    'max-procs': 'P',
    'no-run-if-empty': 'r',
    verbose: 't',
  },
  others: 'eElopsx',
  stopsAtOperand: true,
};
/** The real one's default for a command line, with one more for the end of each word. */
const COMMAND_LENGTH = 131_072;
const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  '0': '\0',
  '\\': '\\',
};
const MODE_NAMES: Readonly<Record<string, string>> = {
  n: '--max-args',
  L: '--max-lines',
  I: '--replace',
};
const NEW_MODE_NAMES: Readonly<Record<string, string>> = {
  n: '--max-args/-n',
  L: '-L',
  I: '--replace/-I/-i',
};

function countOption(
  { value, misuse }: Options,
  letter: string,
  least: number,
): number | undefined {
  const text = value(letter);
  if (text === undefined) return undefined;
  if (!/^[-+]?\d+$/.test(text)) throw misuse(`invalid number "${text}" for -${letter} option`);
  if (Number(text) < least)
    throw misuse(`value ${text} for -${letter} option should be >= ${least}`);
  return Number(text);
}

function delimiterOf({ latest, value }: Options): string | undefined {
  const text = latest('0', 'd') === '0' ? '\0' : value('d');
  if (text === undefined || text.length === 1) return text;
  if (!text.startsWith('\\')) {
    throw new ProgramError(
      `xargs: Invalid input delimiter specification ${text}: the delimiter must be either a single character or an escape sequence starting with \\.`,
      1,
    );
  }
  const escaped = text.length === 2 ? ESCAPES[text.charAt(1)] : undefined;
  if (escaped === undefined)
    throw notModelled(`the delimiter ${text}`, '\\n, \\t, \\r and \\0 are.');
  return escaped;
}

/** Which of -n, -L and -I holds. Each cancels those before it. */
function modeOf(process: Process, { given, value }: Options): string | undefined {
  let mode: string | undefined;
  for (const key of given.keys()) {
    const next = key === 'i' ? 'I' : key;
    const changesNothing = next === mode || (mode === 'I' && next === 'n' && value('n') === '1');
    if (!(next in MODE_NAMES) || changesNothing) continue;
    if (mode) {
      const [earlier = '', later = ''] = [MODE_NAMES[mode], NEW_MODE_NAMES[next]];
      process.err(
        `xargs: warning: options ${earlier} and ${later} are mutually exclusive, ignoring previous ${earlier} value\n`,
      );
    }
    mode = next;
  }
  return mode;
}

function* forEachItem(
  process: Process,
  reader: Reader,
  splitter: ItemSplitter,
  use: (item: Item) => Task,
): Task {
  for (let text = yield* reader.chunk(); text !== undefined; text = yield* reader.chunk()) {
    for (let at = 0; at < text.length; at++) {
      if (at % BATCH_LENGTH === 0)
        process.spend((Math.min(BATCH_LENGTH, text.length - at) * WORK_COSTS.item) / 10);
      const item = splitter.take(text.charAt(at));
      if (item) yield* use(item);
    }
  }
  const last = splitter.end();
  if (last) yield* use(last);
}

function lengthOf(words: readonly string[]): number {
  return words.reduce((sum, word) => sum + word.length + 1, 0);
}

export const xargs = command(XARGS, function* (process, options) {
  const { given, operands, value } = options;
  const counts = { n: countOption(options, 'n', 1), L: countOption(options, 'L', 1) };
  const slots = (countOption(options, 'P', 0) ?? 1) || Infinity;
  const mode = modeOf(process, options);
  const placeholder = mode === 'I' ? (value('I') ?? (value('i') || '{}')) : undefined;
  const most = mode === 'n' || mode === 'L' ? (counts[mode] ?? 1) : Infinity;
  const splitter = new ItemSplitter({ delimiter: delimiterOf(options), keepsLines: mode === 'I' });
  const path = value('a') ?? '-';
  const input = openInput(process, path);
  if (!input) {
    throw new ProgramError(
      `xargs: Cannot open input file ${quoted(path)}: ${process.files.readProblem(path)}`,
      1,
    );
  }
  const runner = new Runner(process, slots, path === '-' ? { streams: { 0: new Stream() } } : {});
  const [name = 'echo', ...fixed] = operands;
  const room = COMMAND_LENGTH - lengthOf([name, ...fixed]);
  let batch = { words: [] as string[], length: 0, count: 0 };
  let hasRun = false;

  function* run(args: readonly string[]): Task {
    batch = { words: [], length: 0, count: 0 };
    hasRun = true;
    process.spend(args.length * WORK_COSTS.item + lengthOf(args) * WORK_COSTS.character);
    if (given.has('t')) process.err(`${[name, ...args].map(quotedIfNeeded).join(' ')}\n`);
    yield* runner.start([name, ...args]);
  }

  function* runWith(text: string, mark: string): Task {
    const pieces = fixed.map((word) => word.split(mark));
    const added = pieces.reduce(
      (sum, { length }) => sum + (length - 1) * (text.length - mark.length),
      0,
    );
    if (mark === '' || added > room) throw new ProgramError('xargs: command too long', 1);
    yield* run(pieces.map((parts) => parts.join(text)));
  }

  function* gather({ text, endsLine }: Item): Task {
    if (text.length >= room) throw new ProgramError('xargs: argument line too long', 1);
    if (batch.length + text.length >= room) yield* run(fixed.concat(batch.words));
    batch.words.push(text);
    batch.length += text.length + 1;
    if (mode !== 'L' || endsLine) batch.count += 1;
    if (batch.count >= most) yield* run(fixed.concat(batch.words));
  }

  function* finish(runsIfEmpty: boolean): Task {
    if (batch.words.length > 0 || (runsIfEmpty && !hasRun)) yield* run(fixed.concat(batch.words));
    yield* runner.waitUntil(0);
  }

  try {
    yield* forEachItem(process, new Reader(process, input), splitter, (item) =>
      placeholder === undefined ? gather(item) : runWith(item.text, placeholder),
    );
  } catch (error) {
    // The words before a quote that is never closed still run, unless lines are counted.
    if (error instanceof UnmatchedQuote && mode !== 'L') yield* finish(false);
    throw error;
  }
  yield* finish(!given.has('r') && mode !== 'I');
  return runner.exit;
});
