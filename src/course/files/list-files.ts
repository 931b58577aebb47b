import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { AuthorError } from './author-error.ts';

/** Editors and file managers leave such files beside an author's. */
const LITTER = /^[.#]|~$|^Thumbs\.db$/;

function refuse(path: string, cause: string): void {
  throw new AuthorError(path, cause);
}

/** The files in and below a folder, by their paths from it, with `/`. Links are followed. */
export function listFiles(folder: string, onBrokenLink = refuse): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => !LITTER.test(name))
    .sort()
    .flatMap((name) => {
      const path = join(folder, name);
      if (!existsSync(path)) {
        onBrokenLink(path, 'this symbolic link is broken. Remove it.');
        return [];
      }
      if (!statSync(path).isDirectory()) return [name];
      return listFiles(path, onBrokenLink).map((below) => `${name}/${below}`);
    });
}
