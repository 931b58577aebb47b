import { WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import { compilePattern, type Matcher, type PatternSyntax } from './grep-pattern.ts';
import type { Options } from '../options.ts';

/** In steps, for each position that a pattern tries. */
const POSITION_COST = 1 / 100;

export interface Search {
  occursIn(line: string): boolean;
  /** From left to right, each as long as it can be. */
  matchesIn(line: string): string[];
}

function buildMatcher(process: Process, patterns: readonly string[], { given }: Options): Matcher {
  const syntax: PatternSyntax = {
    dialect: given.has('E') ? 'extended' : 'basic',
    ignoreCase: given.has('i'),
    spend: (work) => process.spend(work * POSITION_COST),
  };
  if (given.has('F')) syntax.dialect = 'fixed';
  const matchers = patterns.map((pattern) => compilePattern(pattern, syntax));

  // Whether a match may border on this character; there is none beyond the line's ends.
  const mayBorder = (neighbour: string | undefined): boolean =>
    neighbour === undefined || !(given.has('x') || (given.has('w') && /\w/.test(neighbour)));
  return (line, starts) => {
    const allowed = starts.filter((start) => mayBorder(line[start - 1]));
    return matchers.flatMap((match) => match(line, allowed)).filter((end) => mayBorder(line[end]));
  };
}

/** The patterns as plain strings, if that is all they are. Those are far quicker to look for. */
function plainStrings(patterns: readonly string[], { given }: Options): string[] | undefined {
  const strings = given.has('E')
    ? patterns.flatMap((pattern) => pattern.split('|'))
    : [...patterns];
  const isPlain = given.has('F') || !strings.some((text) => /[$()*+.?[\\^{]/.test(text));
  if (!isPlain) return undefined;
  return given.has('i') ? strings.map((text) => text.toLowerCase()) : strings;
}

export function buildSearch(
  process: Process,
  patterns: readonly string[],
  options: Options,
): Search {
  const { given } = options;
  const match = buildMatcher(process, patterns, options);
  const strings = plainStrings(patterns, options);
  return {
    occursIn(line) {
      if (strings) {
        process.spend((strings.length - 1) * (line.length + 1) * WORK_COSTS.character);
        const text = given.has('i') ? line.toLowerCase() : line;
        if (!strings.some((string) => text.includes(string))) return false;
        if (!given.has('w') && !given.has('x')) return true;
      }
      const everywhere: number[] = [];
      for (let start = 0; start <= line.length; start++) everywhere.push(start);
      return match(line, everywhere).length > 0;
    },
    matchesIn(line) {
      const found: string[] = [];
      for (let start = 0; start < line.length;) {
        const end = match(line, [start]).reduce((left, right) => Math.max(left, right), start);
        if (end > start) found.push(line.slice(start, end));
        start = Math.max(end, start + 1);
      }
      return found;
    },
  };
}
