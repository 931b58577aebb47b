import { lazyProgram, type Program } from '../program.ts';

/** The everyday programs of a Linux machine. A new one needs its file and a line here. */
export const STANDARD_PROGRAMS: Readonly<Record<string, Program>> = {
  cat: lazyProgram('cat [-n] [FILE...]', async () => (await import('./cat.ts')).cat),
  grep: lazyProgram(
    'grep [-EFivwxcnoqhH] [-m|-A|-B|-C COUNT] [-e] PATTERN [FILE...]',
    async () => (await import('./grep.ts')).grep,
  ),
  head: lazyProgram(
    'head [-n COUNT | -COUNT] [FILE...]',
    async () => (await import('./head-tail.ts')).head,
  ),
  ls: lazyProgram('ls [-1aA] [PATH...]', async () => (await import('./ls.ts')).ls),
  rm: lazyProgram('rm [-f] FILE...', async () => (await import('./rm.ts')).rm),
  sleep: lazyProgram(
    'sleep NUMBER[s|m|h|d]... (lets simulated time pass)',
    async () => (await import('./sleep.ts')).sleep,
  ),
  sort: lazyProgram(
    'sort [-bfnru] [-k KEY] [-t CHARACTER] [FILE...]',
    async () => (await import('./sort.ts')).sort,
  ),
  tail: lazyProgram(
    'tail [-n COUNT | -COUNT] [FILE...]',
    async () => (await import('./head-tail.ts')).tail,
  ),
  uniq: lazyProgram('uniq [-cdu] [FILE]', async () => (await import('./uniq.ts')).uniq),
  wc: lazyProgram('wc [-lwmc] [FILE...]', async () => (await import('./wc.ts')).wc),
};
