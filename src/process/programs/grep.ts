import { SHELL_LIMITS } from '../limits.ts';
import { LimitError, ProgramError } from '../errors.ts';
import { compilePattern, type Matcher, type PatternSyntax } from './grep-pattern.ts';
import { forEachInput, joinLines, linesOf } from './inputs.ts';
import { parseOptions, type Options } from './options.ts';
import type { Process } from '../process.ts';
import type { Task } from '../task.ts';

const OPTIONS = {
  letters: 'EFivwxcnoqhHe:m:A:B:C:',
  names: {
    'extended-regexp': 'E',
    'fixed-strings': 'F',
    'ignore-case': 'i',
    'invert-match': 'v',
    'only-matching': 'o',
    count: 'c',
    quiet: 'q',
  },
  others: 'abdDfGIlLPrRsTUVzZ0123456789',
  usageExit: 2,
};
const USAGE = "Usage: grep [OPTION]... PATTERNS [FILE]...\nTry 'grep --help' for more information.";

type Given = Options['given'];

function numberOption(given: Given, letter: string): number | undefined {
  const value = given.get(letter)?.at(-1);
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value)) return Number(value);
  const cause = letter === 'm' ? 'invalid max count' : `${value}: invalid context length argument`;
  throw new ProgramError(`grep: ${cause}`, 2);
}

function buildMatcher(patterns: readonly string[], given: Given): Matcher {
  let work = 0;
  const syntax: PatternSyntax = {
    dialect: given.has('E') ? 'extended' : 'basic',
    ignoreCase: given.has('i'),
    spend(more) {
      work += more;
      const limit = SHELL_LIMITS.patternWork;
      if (work > limit) throw new LimitError('this search', limit, 'steps');
    },
  };
  if (given.has('F')) syntax.dialect = 'fixed';
  const matchers = patterns
    .flatMap((pattern) => pattern.split('\n'))
    .map((pattern) => compilePattern(pattern, syntax));

  // Whether a match may border on this character; there is none beyond the line's ends.
  const mayBorder = (neighbour: string | undefined): boolean =>
    neighbour === undefined || !(given.has('x') || (given.has('w') && /\w/.test(neighbour)));
  return (line, starts) => {
    const allowed = starts.filter((start) => mayBorder(line[start - 1]));
    return matchers.flatMap((match) => match(line, allowed)).filter((end) => mayBorder(line[end]));
  };
}

function occursIn(line: string, match: Matcher): boolean {
  const everywhere: number[] = [];
  for (let start = 0; start <= line.length; start++) everywhere.push(start);
  return match(line, everywhere).length > 0;
}

function longestMatches(line: string, match: Matcher): string[] {
  const found: string[] = [];
  for (let start = 0; start < line.length;) {
    const end = match(line, [start]).reduce((left, right) => Math.max(left, right), start);
    if (end > start) found.push(line.slice(start, end));
    start = Math.max(end, start + 1);
  }
  return found;
}

/** The indexes of the lines to print, in order, with `--` between groups that do not touch. */
function withContext(hits: readonly number[], total: number, given: Given): (number | '--')[] {
  const around = numberOption(given, 'C');
  const before = numberOption(given, 'B') ?? around;
  const after = numberOption(given, 'A') ?? around;
  if (before === undefined && after === undefined) return [...hits];

  const shown: (number | '--')[] = [];
  let next = 0;
  for (const hit of hits) {
    const first = Math.max(next, hit - (before ?? 0));
    if (first > next && shown.length > 0) shown.push('--');
    for (next = first; next <= Math.min(total - 1, hit + (after ?? 0)); next++) shown.push(next);
  }
  return shown;
}

function report(
  lines: string[],
  hits: number[],
  match: Matcher,
  given: Given,
  title: string[],
): string[] {
  if (given.has('q')) return [];
  if (given.has('c')) return [[...title, hits.length].join(':')];
  const isHit = new Set(hits);
  return withContext(hits, lines.length, given).flatMap((index) => {
    if (index === '--') return index;
    const line = lines[index] ?? '';
    const prefix = given.has('n') ? [...title, index + 1] : title;
    const texts = given.has('o') ? longestMatches(line, match) : [line];
    return texts.map((text) => [...prefix, text].join(isHit.has(index) ? ':' : '-'));
  });
}

export function* grep(process: Process): Task<number> {
  const { given, operands } = parseOptions('grep', process.args, OPTIONS);
  const patterns = given.get('e') ?? operands.splice(0, 1);
  if (patterns.length === 0) throw new ProgramError(USAGE, 2);
  const match = buildMatcher(patterns, given);
  const named = given.has('H') || (operands.length > 1 && !given.has('h'));

  let exit = 1;
  const allRead = yield* forEachInput(process, operands, ({ path, text }) => {
    const lines = linesOf(text);
    const hits = lines
      .flatMap((line, index) => (occursIn(line, match) === given.has('v') ? [] : [index]))
      .slice(0, numberOption(given, 'm'));
    if (hits.length > 0) exit = 0;
    const title = named ? [path === '-' ? '(standard input)' : path] : [];
    process.out(joinLines(report(lines, hits, match, given, title)));
  });
  return allRead ? exit : 2;
}
