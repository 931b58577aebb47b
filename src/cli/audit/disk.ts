import { readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { AUDIT_LIMITS } from '../../audit/limits.ts';
import { textForBuild, type Host } from '../../audit/repository/source.ts';
import { pathBelow } from '../../process/files/paths.ts';

export const STDIN = '<stdin>';

/** On Windows, `C:\a` becomes `/C:/a`. */
export function portable(path: string): string {
  return sep === '/' ? path : `/${path.replaceAll(sep, '/')}`;
}

function native(path: string): string {
  return sep === '/' ? path : path.slice(1).replaceAll('/', sep);
}

/** A kustomization may name anything, such as a path that is too long or leads through a file. */
function statsOf(path: string): Stats | undefined {
  try {
    return statSync(native(path), { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The disk, as Kustomize and the report see it. A base may lie outside the paths that were given. */
export class Disk implements Host {
  readonly build: Host['build'];
  /** The longest comes first. */
  readonly #roots: readonly (readonly [path: string, written: string])[];
  readonly #texts = new Map<string, string | undefined>();

  /** @param roots By real path, how each argument was written. */
  constructor(roots: ReadonlyMap<string, string>, kustomizeWith: readonly string[] | undefined) {
    this.#roots = [...roots].sort(([left], [right]) => right.length - left.length);
    this.build =
      kustomizeWith &&
      (async (folder) =>
        (await import('./own-kustomize.ts')).runKustomize(kustomizeWith, native(folder)));
  }

  nameOf(path: string): string {
    for (const [root, written] of this.#roots) {
      const rest = pathBelow(root, path);
      if (rest !== undefined) return rest === '' ? written : join(written, rest);
    }
    const isWrittenInFull = this.#roots.every(([, written]) => isAbsolute(written));
    return isWrittenInFull ? native(path) : relative('.', native(path)) || '.';
  }

  isFolder(path: string): boolean {
    return statsOf(path)?.isDirectory() === true;
  }

  read(path: string): string | undefined {
    if (!this.#texts.has(path)) this.#texts.set(path, this.#load(path));
    return this.#texts.get(path);
  }

  #load(path: string): string | undefined {
    const stats = statsOf(path);
    if (!stats?.isFile() || stats.size > AUDIT_LIMITS.objectLength) return undefined;
    try {
      return this.#staysInside(path) ? textForBuild(readFileSync(native(path))) : undefined;
    } catch (error) {
      if (error instanceof Error && 'syscall' in error) return undefined;
      throw error;
    }
  }

  /** Kustomize reads no file outside a kustomization's folder, and a link must not get round that. */
  #staysInside(path: string): boolean {
    const real = portable(realpathSync(native(path)));
    const allowed = [path, portable(process.cwd()), ...this.#roots.map(([root]) => root)];
    return allowed.some((folder) => pathBelow(folder, real) !== undefined);
  }
}
