import { ProgramError } from '../../errors.ts';
import type { Process } from '../../process.ts';
import { Reader } from '../../reader.ts';
import { joinWithinLimit } from '../../streams.ts';
import type { Task } from '../../task.ts';
import { command, type CommandSpec } from '../command.ts';
import { convertLines, LINE_COST, openInput, streamEachInput } from '../inputs.ts';
import { quotedIfNeeded } from '../quote.ts';

const PASTE: CommandSpec = {
  operands: '[FILE]...',
  about: 'Puts the lines of files side by side, or with -s joins the lines of each.',
  letters: 'd:s',
  names: { delimiters: 'd', serial: 's' },
  others: 'z',
};
const ESCAPES: Readonly<Record<string, string>> = {
  '0': '',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

type Delimiter = (index: number) => string;

function parseDelimiters(list: string): Delimiter {
  const written = list.match(/\\?./gsu) ?? [];
  if (written.at(-1) === '\\') {
    throw new ProgramError(`paste: delimiter list ends with an unescaped backslash: ${list}`, 1);
  }
  const delimiters = written.map((text) =>
    text.startsWith('\\') ? (ESCAPES[text.slice(1)] ?? text.slice(1)) : text,
  );
  return (index) => delimiters[index % delimiters.length] ?? '';
}

function* inSeries(process: Process, paths: readonly string[], delimiter: Delimiter): Task<number> {
  const allRead = yield* streamEachInput(process, paths, function* (reader) {
    let count = 0;
    yield* convertLines(
      process,
      reader,
      (line) => (++count > 1 ? delimiter(count - 2) : '') + line,
    );
    process.out('\n');
  });
  return allRead ? 0 : 1;
}

function* sideBySide(
  process: Process,
  paths: readonly string[],
  delimiter: Delimiter,
): Task<number> {
  const readers = paths.map((path): Reader | undefined => {
    const stream = openInput(process, path);
    if (stream) return new Reader(process, stream);
    throw new ProgramError(`paste: ${quotedIfNeeded(path)}: ${process.files.readProblem(path)}`, 1);
  });
  for (;;) {
    let row = '';
    for (const [at, reader] of readers.entries()) {
      const line = reader && (yield* reader.line());
      if (line === undefined) readers[at] = undefined;
      row = joinWithinLimit(
        row,
        (at > 0 ? delimiter(at - 1) : '') + (line ?? '').replace(/\n$/, ''),
      );
    }
    if (!readers.some(Boolean)) return 0;
    process.spend(readers.length * LINE_COST);
    process.out(`${row}\n`);
  }
}

export const paste = command(PASTE, (process, { given, operands, value }) => {
  const join = given.has('s') ? inSeries : sideBySide;
  return join(process, operands.length > 0 ? operands : ['-'], parseDelimiters(value('d') ?? '\t'));
});
