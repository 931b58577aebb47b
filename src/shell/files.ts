import { compareText } from '../selector/requirement.ts';
import { SHELL_LIMITS } from './limits.ts';
import { LimitError } from './shell-error.ts';

/** Files that a host lends to the shell. The shell never writes to them. */
export interface FileSource {
  read(path: string): string | undefined;
  /** Names in a folder, with `/` after those of folders; `undefined` if it is no folder. */
  list(folder: string): string[] | undefined;
}

const NULL_DEVICE = '/dev/null';
const PERMANENT_FOLDERS = ['', '/tmp'];

/** `./a//b/../c` is `a/c`, and the current folder is the empty string. */
function normalise(path: string): string {
  const names: string[] = [];
  for (const name of path.split('/')) {
    if (name === '..' && names.length > 0 && names.at(-1) !== '..') names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  return (path.startsWith('/') ? '/' : '') + names.join('/');
}

/** By the path of each folder up to its last slash, the names in it. */
function foldersOf(paths: Iterable<string>): Map<string, Set<string>> {
  const folders = new Map<string, Set<string>>();
  for (const path of paths) {
    for (const { 0: entry, index } of path.matchAll(/[^/]+\/?/g)) {
      const prefix = path.slice(0, index);
      if (entry !== '../')
        folders.set(prefix, (folders.get(prefix) ?? new Set<string>()).add(entry));
    }
  }
  return folders;
}

function checkPath(path: string): void {
  const { nameLength, pathLength } = SHELL_LIMITS;
  if (path.length > pathLength) throw new LimitError('a path', pathLength, 'characters');
  if (path.split('/').some(({ length }) => length > nameLength)) {
    throw new LimitError("a file's name", nameLength, 'characters');
  }
}

/** The shell's files. A folder exists as long as a file's path names it. */
export class VirtualFiles implements FileSource {
  private readonly texts = new Map<string, string>();
  private readonly removed = new Set<string>();
  private readonly lent: FileSource | undefined;
  /** The names in each folder, worked out again when a file comes or goes. */
  private folders: Map<string, Set<string>> | undefined;
  private storage = 0;

  constructor(lent?: FileSource) {
    this.lent = lent;
  }

  get written(): ReadonlyMap<string, string> {
    return this.texts;
  }

  read(path: string): string | undefined {
    const name = normalise(path);
    if (name === NULL_DEVICE) return '';
    return this.texts.get(name) ?? (this.removed.has(name) ? undefined : this.lent?.read(name));
  }

  list(folder: string): string[] | undefined {
    if (folder === '') return undefined;
    const name = normalise(folder);
    const prefix = name === '' ? '' : `${name}/`;
    this.folders ??= foldersOf(this.texts.keys());
    const own = this.folders.get(prefix) ?? new Set<string>();
    const lent = this.lent?.list(name)?.filter((entry) => !this.removed.has(prefix + entry));
    if (own.size === 0 && !lent && !PERMANENT_FOLDERS.includes(name)) return undefined;
    return [...new Set([...own, ...(lent ?? [])])].sort(compareText);
  }

  /** Why the path cannot be read as a file, in the C library's words. */
  readProblem(path: string): string {
    return this.list(path) ? 'Is a directory' : 'No such file or directory';
  }

  writeProblem(path: string): string | undefined {
    const name = normalise(path);
    const parent = name.includes('/') ? name.slice(0, name.lastIndexOf('/')) : '.';
    const exists = name === NULL_DEVICE || this.texts.has(name);
    const writable = exists || (path !== '' && this.list(parent) && !this.list(path));
    return writable ? undefined : this.readProblem(path);
  }

  /** @throws {LimitError} */
  write(path: string, text: string): void {
    const name = normalise(path);
    if (name === NULL_DEVICE) return;
    const { textLength, files, storage } = SHELL_LIMITS;
    const old = this.texts.get(name);
    const total = this.storage - (old?.length ?? 0) + text.length;
    checkPath(name);
    if (text.length > textLength) throw new LimitError(path, textLength, 'characters');
    if (old === undefined && this.texts.size >= files) {
      throw new LimitError('the number of files', files, 'files');
    }
    if (total > storage) throw new LimitError('the size of all files', storage, 'characters');
    this.texts.set(name, text);
    this.storage = total;
    if (old === undefined) this.folders = undefined;
  }

  remove(path: string): void {
    const name = normalise(path);
    this.storage -= this.texts.get(name)?.length ?? 0;
    this.texts.delete(name);
    this.folders = undefined;
    if (this.lent) this.removed.add(name);
  }
}
