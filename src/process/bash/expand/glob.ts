import { WORK_COSTS } from '../../limits.ts';
import type { Bash } from '../bash.ts';
import { hasWildcard, Pattern } from '../../pattern.ts';

function matchesIn({ process, options }: Bash, folder: string, part: string): string[] {
  if (!hasWildcard(part)) return [folder + part.replace(/\\(.)/gs, '$1')];
  const pattern = new Pattern(process, part);
  const names = (process.files.list(folder || '.') ?? []).map((name) => name.replace(/\/$/, ''));
  process.spend(WORK_COSTS.command + names.length * WORK_COSTS.item);
  const showsHidden = options.has('dotglob') || /^\\?\./.test(part);
  return names
    .filter((name) => (showsHidden || !name.startsWith('.')) && pattern.matches(name))
    .map((name) => folder + name);
}

/** The paths that a pattern matches, sorted, or nothing if it is no pattern after all. */
export function expandGlob(bash: Bash, pattern: string): string[] | undefined {
  if (!hasWildcard(pattern)) return undefined;
  let paths = [''];
  for (const [index, part] of pattern.split('/').entries()) {
    paths = paths.flatMap((path) => matchesIn(bash, index === 0 ? '' : `${path}/`, part));
  }
  return paths.filter((path) => bash.process.files.kindOf(path)).sort();
}
