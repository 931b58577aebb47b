// Decides what each file is: a manifest, a chart's template, or part of a kustomization.

import { nameOf, parentOf } from '../../process/files/paths.ts';
import { compareText } from '../../text/compare.ts';
import { isBatch, type Entry } from '../entries.ts';
import { InputError } from '../input-error.ts';
import type { Claims } from './kustomizations.ts';
import { readFile } from './read-file.ts';
import { Repository } from './repository.ts';
import { foldersAbove, isDataFile, isKustomization, type Host, type Source } from './source.ts';

const NO_CLAIMS: Claims = { used: new Set(), folders: new Set() };
const PATCH_NAME = /(?<!dis)patch/i;

/** A workload that has neither the selector nor the labels that it needs, as in most patches. */
function isStub(entry: Entry): boolean {
  if (entry.type !== 'workload' || !entry.isBuiltIn || isBatch(entry)) return false;
  return !entry.selector && Object.keys(entry.template?.labels ?? {}).length === 0;
}

/** Even a template with no action in it is only a piece of its chart. */
function chartTemplatesOf({ path }: Source, host: Host): string | undefined {
  return foldersAbove(path).find(
    (folder) =>
      nameOf(folder) === 'templates' && host.read(`${parentOf(folder)}/Chart.yaml`) !== undefined,
  );
}

class Reader {
  /** Why each file that was opened gave nothing. */
  readonly faults: InputError[] = [];
  readonly #host: Host;
  readonly #claims: Claims;
  readonly #foldersInUse: ReadonlySet<string>;
  readonly #repository: Repository;

  constructor(host: Host, claims: Claims, repository: Repository) {
    this.#host = host;
    this.#claims = claims;
    this.#foldersInUse = new Set(Array.from(claims.used, parentOf));
    this.#repository = repository;
  }

  async read(source: Source): Promise<void> {
    const { notes } = this.#repository;
    if (this.#claims.used.has(source.path)) return;
    const isFound = source.origin === 'found';
    const templates = isFound ? chartTemplatesOf(source, this.#host) : undefined;
    if (templates !== undefined) {
      this.#skipChart(templates);
    } else if (isFound && isDataFile(source) && this.#isLeftOut(source.path)) {
      notes.add('not-in-build', { file: this.#host.nameOf(source.path) });
    } else {
      await this.#readLoose(source);
    }
  }

  #isBelowKustomization(path: string): boolean {
    return foldersAbove(path).some((folder) => this.#claims.folders.has(folder));
  }

  /** It lies among a kustomization's files, and no build reads it. */
  #isLeftOut(path: string): boolean {
    return this.#foldersInUse.has(parentOf(path)) && this.#isBelowKustomization(path);
  }

  #skipChart(templates: string): void {
    const { notes, unread } = this.#repository;
    const name = this.#host.nameOf(templates);
    if (unread.at(-1)?.name === name) return;
    const chart = this.#host.read(`${parentOf(templates)}/Chart.yaml`) ?? '';
    const words = new Set(/^name: *["']?([\w.-]+)/m.exec(chart)?.slice(1));
    notes.add('chart-skipped', { file: name });
    unread.push({ name, sort: 'chart', words });
  }

  async #readLoose(source: Source): Promise<void> {
    const repository = this.#repository;
    const { path } = source;
    const name = this.#host.nameOf(path);
    const outcome = await readFile(source, name, repository.namespace);
    const mayBePatch = this.#isBelowKustomization(path) || PATCH_NAME.test(nameOf(path));
    if ('intake' in outcome) {
      const isPatch =
        source.origin === 'found' && mayBePatch && outcome.intake.entries.some(isStub);
      if (isPatch) repository.notes.add('patch-skipped', { file: name });
      else repository.add(outcome.intake, { path, name, isBuilt: false });
      return;
    }

    const { fault, unread } = outcome;
    const isPatch = fault.reason === 'incomplete' && mayBePatch;
    const excuse = isPatch ? 'patch-skipped' : outcome.excuse;
    this.faults.push(fault);
    if (excuse) repository.notes.add(excuse, { file: name });
    else repository.addBroken(fault);
    if (unread && !isPatch) repository.unread.push(unread);
  }
}

/**
 * Reads the sources in the order of their paths, whatever order they come in.
 * @param namespace For objects that name none.
 * @throws {InputError} If a single file holds nothing to audit, or the whole is past a limit.
 */
export async function readRepository(
  given: readonly Source[],
  host: Host,
  namespace?: string,
): Promise<Repository> {
  const sources = given.toSorted((left, right) => compareText(left.path, right.path));
  const repository = new Repository(namespace);
  const kustomizations = sources.filter(isKustomization).map(({ path }) => path);
  let claims = NO_CLAIMS;
  if (kustomizations.length > 0) {
    const { buildAll } = await import('./kustomizations.ts');
    claims = await buildAll(kustomizations, host, repository);
  }

  const reader = new Reader(host, claims, repository);
  for (const source of sources) await reader.read(source);
  if (repository.objects + repository.plans > 0) return repository;

  const [fault] = reader.faults;
  if (fault && sources.length === 1) throw fault;
  // An audit of nothing must not pass. The notes say why each file was skipped.
  if (repository.broken.length === 0) repository.addBroken(new InputError('no-objects'));
  return repository;
}
