import { WORK_COSTS } from '../../limits.ts';
import { statusAfter } from '../../signals.ts';
import { joinWithinLimit, type Stream } from '../../streams.ts';
import type { Task } from '../../task.ts';
import { assignText, splitTarget } from '../assign.ts';
import type { Bash } from '../bash.ts';
import { DEFAULT_SEPARATORS, separatorIn } from '../expand/pieces.ts';
import { requireWritable } from '../store.ts';
import { runPendingTraps } from '../traps.ts';
import { NAME } from '../variables.ts';
import { BuiltinError, notAName, readOptions, type Call } from './builtin.ts';

type Given = ReadonlyMap<string, string>;

function numberOption(given: Given, letter: string, fault: string): number | undefined {
  const text = given.get(letter);
  if (text !== undefined && !/^(?:\d+\.?\d*|\.\d+)$/.test(text))
    throw new BuiltinError(`${text}: ${fault}`);
  return text === undefined ? undefined : Number(text);
}

function streamFor({ process }: Bash, given: Given): Stream {
  const number = numberOption(given, 'u', 'invalid file descriptor specification') ?? 0;
  const stream = process.descriptors.get(number);
  if (!stream) throw new BuiltinError(`${number}: invalid file descriptor: Bad file descriptor`);
  return stream;
}

function delimiterOf(given: Given): string {
  return (given.get('d') ?? '\n').charAt(0) || '\0';
}

interface Request {
  readonly stream: Stream;
  readonly delimiter?: string;
  readonly count?: number;
  readonly deadline?: number;
}

/** Unlike a program, the shell must look after its traps and Ctrl+C while it waits. */
function* readUpTo(bash: Bash, request: Request): Task<{ text: string; status: number }> {
  const { stream, delimiter, count = Infinity, deadline = Infinity } = request;
  let text = '';
  while (text.length < count) {
    const more = stream.take();
    if (more === undefined) return { text, status: 1 };
    if (more === '') {
      if (bash.process.now >= deadline) return { text, status: statusAfter('ALRM') };
      yield { on: [stream.changed], deadline };
      yield* runPendingTraps(bash);
      continue;
    }
    const found = delimiter === undefined ? -1 : more.indexOf(delimiter);
    const length = Math.min(found < 0 ? more.length : found, count - text.length);
    text = joinWithinLimit(text, more.slice(0, length), 'a line');
    bash.process.spend(WORK_COSTS.item + length * WORK_COSTS.character);
    const isDelimited = length === found && text.length < count;
    stream.putBack(more.slice(length + Number(isDelimited)));
    if (isDelimited) break;
  }
  return { text, status: 0 };
}

/** Splits into at most `count` fields. The last one takes the rest of the line. */
function splitLine(line: string, separators: string, count: number, isRaw: boolean): string[] {
  // An escaped character separates nothing, so it is hidden from the search.
  const searched = isRaw ? line : line.replace(/\\./gs, '\0\0');
  const matches = [...searched.matchAll(separatorIn(separators))];
  const fields: { start: number; end: number }[] = [];
  let start = 0;
  for (const { 0: separator, index } of matches) {
    if (index > 0 || separator.trim() !== '') fields.push({ start, end: index });
    start = index + separator.length;
  }
  if (start < line.length) fields.push({ start, end: line.length });

  const last = fields[count - 1];
  if (last && fields.length > count) {
    const final = matches.at(-1);
    const blanks = final && start === line.length ? final[0].length - final[0].trimEnd().length : 0;
    last.end = line.length - blanks;
  }
  return fields.slice(0, count).map((field) => line.slice(field.start, field.end));
}

function* read(call: Call): Task<number> {
  const { bash } = call;
  const { given, operands } = readOptions(call, 'rsep:a:d:n:N:t:u:', 'i');
  const [array, isRaw] = [given.get('a'), given.has('r')];
  const names = array === undefined ? operands : [array];
  const invalid = names.find((name) => !splitTarget(name));
  if (invalid !== undefined) throw new BuiltinError(notAName(invalid));

  const stream = streamFor(bash, given);
  const timeout = numberOption(given, 't', 'invalid timeout specification');
  const exact = numberOption(given, 'N', 'invalid number');
  const request = {
    stream,
    delimiter: exact === undefined ? delimiterOf(given) : undefined,
    count: exact ?? numberOption(given, 'n', 'invalid number'),
    deadline: bash.process.now + (timeout ?? Infinity) * 1000,
  };
  if (stream.isTerminal) bash.process.err(given.get('p') ?? '');
  let { text, status } = yield* readUpTo(bash, request);
  while (
    !isRaw &&
    status === 0 &&
    request.count === undefined &&
    /(?<!\\)(?:\\\\)*\\$/.test(text)
  ) {
    const next = yield* readUpTo(bash, request);
    const escaped = request.delimiter === '\n' ? '' : `\\${request.delimiter ?? ''}`;
    text = text.slice(0, -1) + escaped + next.text;
    status = next.status;
  }

  const isWhole = names.length === 0 || exact !== undefined;
  const separators = isWhole ? '' : (bash.variables.text('IFS') ?? DEFAULT_SEPARATORS);
  const count = array === undefined ? Math.max(1, names.length) : Infinity;
  const fields = splitLine(text, separators, count, isRaw).map((field) =>
    isRaw ? field : field.replace(/\\(.?)/gs, '$1'),
  );
  if (array !== undefined) {
    requireWritable(bash, array);
    bash.variables.set(array, fields);
    return status;
  }
  for (const [index, written] of (names.length > 0 ? names : ['REPLY']).entries()) {
    const target = splitTarget(written) ?? { name: written };
    yield* assignText(bash, target.name, fields[index] ?? '', target);
  }
  return status;
}

function* mapfile(call: Call): Task<number> {
  const { bash } = call;
  const { given, operands } = readOptions(call, 'td:n:s:u:', 'OCc');
  const [name = 'MAPFILE'] = operands;
  if (!NAME.test(name)) throw new BuiltinError(notAName(name));
  requireWritable(bash, name);
  const request = { stream: streamFor(bash, given), delimiter: delimiterOf(given) };
  const skipped = numberOption(given, 's', 'invalid line count') ?? 0;
  const wanted = numberOption(given, 'n', 'invalid line count') || Infinity;
  const ending = given.has('t') || request.delimiter === '\0' ? '' : request.delimiter;

  const lines: string[] = [];
  while (lines.length < skipped + wanted) {
    const { text, status } = yield* readUpTo(bash, request);
    if (status === 0 || text !== '') lines.push(status === 0 ? text + ending : text);
    if (status !== 0) break;
  }
  bash.variables.set(name, lines.slice(skipped));
  return 0;
}

export const BUILTINS = { read, mapfile, readarray: mapfile };
