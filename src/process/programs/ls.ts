import { compareText } from '../../text/compare.ts';
import { joinLines } from './inputs.ts';
import { parseOptions } from './options.ts';
import type { Process } from '../process.ts';

const OPTIONS = { letters: '1aA', others: 'bBcCdDfFgGhHiIklLmnNopqQrRsStTuUvwxXZ', usageExit: 2 };

/** Prints one name a line, as `ls` does into a pipe. */
export function ls({ args, files, out, err }: Process): number {
  const { given, operands } = parseOptions('ls', args, OPTIONS);
  const paths = operands.length > 0 ? operands.toSorted(compareText) : ['.'];
  const {
    folders = [],
    plain = [],
    missing = [],
  } = Object.groupBy(paths, (path) => {
    if (files.list(path)) return 'folders';
    return files.read(path) === undefined ? 'missing' : 'plain';
  });
  for (const path of missing) err(`ls: cannot access '${path}': No such file or directory\n`);

  out(joinLines(plain));
  for (const [index, folder] of folders.entries()) {
    const names = (files.list(folder) ?? [])
      .map((entry) => entry.replace(/\/$/, ''))
      .filter((name) => given.has('a') || given.has('A') || !name.startsWith('.'))
      .sort(compareText);
    const title = paths.length > 1 ? [`${folder}:`] : [];
    const gap = plain.length + index > 0 ? [''] : [];
    out(joinLines([...gap, ...title, ...(given.has('a') ? ['.', '..'] : []), ...names]));
  }
  return missing.length > 0 ? 2 : 0;
}
