import { closeSync, openSync, readSync } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, matchesGlob, relative, resolve } from 'node:path';
import { InputError } from '../../audit/input-error.ts';
import { readRepository } from '../../audit/repository/read-repository.ts';
import type { Repository } from '../../audit/repository/repository.ts';
import type { Source } from '../../audit/repository/source.ts';
import { compareText } from '../../text/compare.ts';
import { messageOf, UsageError } from '../usage-error.ts';
import { Disk, portable, STDIN } from './disk.ts';
import { printable, wording } from './english.ts';

/** Small enough to stay in the processor's cache until it has been decoded. */
const CHUNK_BYTES = 96_000;

export interface ReadOptions {
  /** For objects that name none. */
  readonly namespace?: string;
  /** The user's own Kustomize, as a program and its arguments. */
  readonly kustomizeWith?: readonly string[];
  /** Globs for what to pass over in a folder. */
  readonly exclude?: readonly string[];
}

function unreadable(error: unknown, file: string): InputError {
  if (!(error instanceof Error && 'syscall' in error)) throw error;
  const cause = messageOf(error).replace(/^\w+: |, .*/g, '');
  return new InputError('unreadable', { file }, { cause });
}

/** Each chunk overwrites the last. A fresh buffer for each would keep the garbage collector busy. */
function* bytesOf(path: string): Generator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) {
      yield buffer.subarray(0, size);
    }
  } catch (error) {
    throw unreadable(error, path);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** As in .gitignore, a glob with a slash inside is a path, and any other is a name. */
function matches(path: string, glob: string): boolean {
  const isPath = /\/./.test(glob);
  const pattern = relative('.', glob);
  return matchesGlob(isPath ? relative('.', path) : basename(path), pattern);
}

/** Lists the files behind the arguments. */
class Walk {
  /** By real path, so that a link leads nowhere twice. */
  readonly sources = new Map<string, Source>();
  /** By real path, how each argument was written. */
  readonly roots = new Map<string, string>();
  readonly hiddenFolders: string[] = [];
  /** Links that lead nowhere, and the like. */
  readonly others: string[] = [];
  readonly unlisted: InputError[] = [];
  readonly #folders = new Set<string>();
  readonly #excluded: readonly string[];

  constructor(excluded: readonly string[]) {
    this.#excluded = excluded;
  }

  async addArgument(written: string): Promise<void> {
    if (written === '-') {
      const path = portable(resolve(STDIN));
      this.roots.set(path, STDIN);
      this.sources.set(path, { path, origin: 'piped', open: () => process.stdin });
      return;
    }
    try {
      const stats = await stat(written);
      // A pipe, such as the shell's <(…), has no real path.
      const isPipe = !stats.isFile() && !stats.isDirectory();
      const path = portable(isPipe ? resolve(written) : await realpath(written));
      if (!this.roots.has(path)) this.roots.set(path, written);
      if (stats.isDirectory()) await this.#addFolder(written, path);
      else {
        const origin = isPipe ? 'piped' : 'named';
        this.sources.set(path, { path, origin, open: () => bytesOf(written) });
      }
    } catch (error) {
      throw unreadable(error, written);
    }
  }

  async #addFolder(folder: string, real: string): Promise<void> {
    if (this.#folders.has(real)) return;
    this.#folders.add(real);
    const children = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
      this.unlisted.push(unreadable(error, folder));
      return [];
    });
    for (const child of children.sort((left, right) => compareText(left.name, right.name))) {
      const written = join(folder, child.name);
      if (this.#excluded.some((glob) => matches(written, glob))) continue;
      const isLink = child.isSymbolicLink();
      const stats = isLink ? await stat(written).catch(() => child) : child;
      if (stats.isDirectory() && (child.name.startsWith('.') || child.name === 'node_modules')) {
        this.hiddenFolders.push(written);
      } else if (stats.isDirectory() || stats.isFile()) {
        const path = isLink ? portable(await realpath(written)) : `${real}/${child.name}`;
        if (stats.isDirectory()) await this.#addFolder(written, path);
        else if (!this.sources.has(path)) {
          this.sources.set(path, { path, origin: 'found', open: () => bytesOf(written) });
        }
      } else {
        this.others.push(written);
      }
    }
  }
}

/** Reads files, folders and, for `-` or no path at all, standard input. */
export async function readPaths(
  paths: readonly string[],
  { namespace, kustomizeWith, exclude = [] }: ReadOptions = {},
): Promise<Repository> {
  if (paths.length === 0 && process.stdin.isTTY) {
    const example =
      'kubectl get all,endpointslices,netpol,pdb,namespaces -A -o json | matchbook audit';
    throw new UsageError(`specify a file or a folder, or pipe in a dump: ${example}`);
  }
  const walk = new Walk(exclude);
  for (const path of paths.length > 0 ? paths.toSorted(compareText) : ['-']) {
    await walk.addArgument(path);
  }
  const disk = new Disk(walk.roots, kustomizeWith);
  const repository = await readRepository([...walk.sources.values()], disk, namespace);
  for (const fault of walk.unlisted) repository.addBroken(fault);
  for (const file of walk.hiddenFolders) repository.notes.add('folder-skipped', { file });
  for (const file of walk.others) repository.notes.add('file-skipped', { file });
  return repository;
}

/** Runs a command's work, and turns a refusal of the input into the CLI's one line. */
export async function refusingBadInput<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new UsageError(printable(wording.refusal(error)), { cause: error });
  }
}
