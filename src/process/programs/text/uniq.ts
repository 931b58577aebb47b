import { ProgramError } from '../../errors.ts';
import { openForWriting } from '../../files/open.ts';
import { command, type CommandSpec } from '../command.ts';
import { filterLines } from '../inputs.ts';
import type { Options } from '../options.ts';
import { quotedIfNeeded } from '../quote.ts';

const UNIQ: CommandSpec = {
  operands: '[INPUT [OUTPUT]]',
  about: 'Merges equal lines that follow one another.',
  arity: [0, 2],
  letters: 'cdDf:is:uw:',
  names: {
    count: 'c',
    repeated: 'd',
    'skip-fields': 'f',
    'ignore-case': 'i',
    'skip-chars': 's',
    unique: 'u',
    'check-chars': 'w',
  },
  others: 'z0123456789',
};
const COUNT_WIDTH = 7;

/** Returns a function that gives the part of a line that is compared. */
function comparedPart({ given, value }: Options): (line: string) => string {
  function amount(letter: string, what: string): number | undefined {
    const text = value(letter);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text)) return Number(text);
    throw new ProgramError(`uniq: ${text}: invalid number of ${what}`, 1);
  }
  const fields = amount('f', 'fields to skip') ?? 0;
  const skipped = amount('s', 'bytes to skip') ?? 0;
  const length = amount('w', 'bytes to compare') ?? Infinity;
  const field = /[ \t]*[^ \t]*/y;
  return (line) => {
    field.lastIndex = 0;
    for (let left = fields; left > 0 && field.lastIndex < line.length; left--) field.test(line);
    const start = field.lastIndex + skipped;
    const part = line.slice(start, start + length);
    return given.has('i') ? part.toUpperCase() : part;
  };
}

const uniq = command(UNIQ, function* (process, options) {
  const { given, operands, misuse } = options;
  if (given.has('c') && given.has('D')) {
    throw misuse('printing all duplicated lines and repeat counts is meaningless');
  }
  const keyOf = comparedPart(options);
  const [input = '-', output = '-'] = operands;
  if (output !== '-') {
    const stream = openForWriting(process, output);
    const problem = process.files.writeProblem(output) ?? '';
    if (!stream) throw new ProgramError(`uniq: ${quotedIfNeeded(output)}: ${problem}`, 1);
    process.descriptors.set(1, stream);
  }

  // With no option that needs the length of a run, its first line is printed at once.
  const needsLength = options.latest('c', 'd', 'D', 'u') !== undefined;
  let run: { key: string; line: string; count: number } | undefined;

  function endRun(): string {
    if (!run || !needsLength) return '';
    if (run.count > 1 ? given.has('u') : given.has('d') || given.has('D')) return '';
    return `${given.has('c') ? `${String(run.count).padStart(COUNT_WIDTH)} ` : ''}${run.line}\n`;
  }

  const exit = yield* filterLines(process, [input], (line) => {
    const key = keyOf(line);
    if (run?.key !== key) {
      const ended = endRun();
      run = { key, line, count: 1 };
      return needsLength ? ended : `${line}\n`;
    }
    run.count += 1;
    if (!given.has('D')) return '';
    const previous = run.line;
    run.line = line;
    return `${previous}\n`;
  });
  process.out(endRun());
  return exit;
});

export const PROGRAMS = { uniq };
