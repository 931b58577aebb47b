import type { FileSource } from './files.ts';

/** Matches `*` and `?` by backing up only to the last `*`, so that no pattern is slow. */
function wildcardMatches(pattern: string, name: string): boolean {
  let [at, nameAt] = [0, 0];
  let retry: { at: number; nameAt: number } | undefined;
  while (nameAt < name.length) {
    if (pattern[at] === '*') {
      retry = { at: ++at, nameAt };
    } else if (pattern[at] === '?' || pattern[at] === name[nameAt]) {
      at += 1;
      nameAt += 1;
    } else if (retry) {
      at = retry.at;
      nameAt = ++retry.nameAt;
    } else {
      return false;
    }
  }
  return ['', '*'].includes(pattern.slice(at));
}

/** The files that the last part of a path matches or, as in bash, the pattern if there is none. */
export function expandGlob(pattern: string, files: FileSource): string[] {
  const folder = pattern.slice(0, pattern.lastIndexOf('/') + 1);
  const wildcard = pattern.slice(folder.length).replace(/\*+/g, '*');
  const found = (files.list(folder || '.') ?? [])
    .map((entry) => entry.replace(/\/$/, ''))
    .filter((name) => wildcard.startsWith('.') || !name.startsWith('.'))
    .filter((name) => wildcardMatches(wildcard, name));
  return found.length > 0 ? found.map((name) => folder + name) : [pattern];
}
