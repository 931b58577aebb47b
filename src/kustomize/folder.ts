import { pathBelow, resolvePath } from '../process/files/paths.ts';
import { Budget } from './budget.ts';
import { KustomizeError, notModelled, overLimit, within } from './errors.ts';
import { KUSTOMIZE_LIMITS } from './limits.ts';

/** All that a build knows of the world. Paths are absolute, with `/` and without `..`. */
export interface Files {
  read(path: string): string | undefined;
  isFolder(path: string): boolean;
}

export interface Options {
  /** What a relative path starts from. It is `/` by default. */
  workingFolder?: string;
  /** Lets a kustomization read files outside its own folder. */
  readsAnywhere?: boolean;
  /** As under `kubectl apply -k`, which asks for the usual order. */
  asksForOrder?: boolean;
  /** Hears of each deprecated field. */
  warn?: (line: string) => void;
  /** Hears what the real Kustomize writes to its log. */
  log?: (message: string) => void;
}

/** What a file was read as. `data` is what a generator puts in a ConfigMap or a Secret. */
export type Role =
  | 'kustomization'
  | 'configuration'
  | 'resource'
  | 'patch'
  | 'replacement'
  | 'data';

interface Build extends Options {
  files: Files;
  budget: Budget;
  inputs: Map<string, Role>;
}

export const REMOTE = /^(?:git::|(?:https?|ssh|file):\/\/|github\.com[/:]|[a-z][\w-]*@[^/]+[/:])/i;

function refuseIfRemote(path: string): void {
  if (REMOTE.test(path)) throw notModelled(`the remote resource ${path}`, 'Use a local copy.');
}

function requireExisting(files: Files, path: string, written = path): void {
  let reached = '';
  for (const name of path.split('/').slice(1)) {
    reached += `/${name}`;
    if (files.isFolder(reached) || files.read(reached) !== undefined) continue;
    throw new KustomizeError(
      `evalsymlink failure on '${written}' : lstat ${reached}: no such file or directory`,
    );
  }
}

function requireFolder(files: Files, path: string, written = path): void {
  within('must build at directory', () => {
    within('not a valid directory', () => requireExisting(files, path, written));
    if (!files.isFolder(path)) throw new KustomizeError(`'${written}': file is not directory`);
  });
}

/** The folder of one kustomization, through which it reads everything. */
export class Folder {
  readonly path: string;
  readonly build: Build;
  /** This folder's path, then those of the kustomizations that led to it. */
  readonly #trail: readonly string[];

  constructor(build: Build, path: string, referrers: readonly string[] = []) {
    this.build = build;
    this.path = path;
    this.#trail = [path, ...referrers];
  }

  static first(files: Files, written: string, options: Options): Folder {
    refuseIfRemote(written);
    const path = resolvePath(options.workingFolder ?? '/', written);
    requireFolder(files, path, written);
    return new Folder({ ...options, files, budget: new Budget(), inputs: new Map() }, path);
  }

  resolve(written: string): string {
    return resolvePath(this.path, written);
  }

  has(name: string): boolean {
    return this.build.files.read(this.resolve(name)) !== undefined;
  }

  read(written: string, role: Role): string {
    refuseIfRemote(written);
    const { files, budget, inputs, readsAnywhere } = this.build;
    const path = this.resolve(written);
    const text = files.read(path);
    if (text === undefined) {
      requireExisting(files, path);
      throw new KustomizeError(`'${path}' must resolve to a file`);
    }
    if (!readsAnywhere && pathBelow(this.path, path) === undefined) {
      throw new KustomizeError(`security; file '${path}' is not in or below '${this.path}'`);
    }
    budget.read(text);
    inputs.set(path, role);
    return text;
  }

  enter(written: string): Folder {
    refuseIfRemote(written);
    if (written === '') throw new KustomizeError('new root cannot be empty');
    if (written.startsWith('/'))
      throw new KustomizeError(`new root '${written}' cannot be absolute`);
    const path = this.resolve(written);
    requireFolder(this.build.files, path);
    const visited = this.#trail.find((earlier) => pathBelow(path, earlier) !== undefined);
    if (visited !== undefined) {
      throw new KustomizeError(
        `cycle detected: candidate root '${path}' contains visited root '${visited}'`,
      );
    }
    const limit = KUSTOMIZE_LIMITS.nesting;
    if (this.#trail.length >= limit) throw overLimit('the nesting of bases', limit, 'levels');
    return new Folder(this.build, path, this.#trail);
  }
}
