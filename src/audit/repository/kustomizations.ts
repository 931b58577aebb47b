// Builds each kustomization that no other includes. Only an input that has one loads this.

import { member } from '../../cluster/json.ts';
import { kustomize, type Built } from '../../kustomize/build.ts';
import { KustomizeError } from '../../kustomize/errors.ts';
import type { Files } from '../../kustomize/folder.ts';
import { FILE_NAMES } from '../../kustomize/kustomization.ts';
import { parentOf } from '../../process/files/paths.ts';
import type { Entry } from '../entries.ts';
import type { Place } from '../facts.ts';
import { InputError } from '../input-error.ts';
import { Intake } from '../intake.ts';
import { Notes } from '../notes.ts';
import { readDocuments } from '../read/documents.ts';
import type { Parsed } from '../read/receiver.ts';
import { faultOfBuild } from './build-fault.ts';
import { readFile } from './read-file.ts';
import { referencesOf, type References } from './references.ts';
import type { Repository } from './repository.ts';
import type { Host } from './source.ts';

/** What the kustomizations account for. */
export interface Claims {
  /** The files that they are made of, themselves included. */
  readonly used: ReadonlySet<string>;
  readonly folders: ReadonlySet<string>;
}

/** Kustomize counts from the separator, and the audit from the first line with content. */
function firstContentLine(text: string, line: number): number {
  const rest = text.split('\n').slice(line - 1);
  return (
    line +
    Math.max(
      0,
      rest.findIndex((one) => !/^\s*(?:#|$)/.test(one)),
    )
  );
}

/** The object that a built one came from, going by the name that it was given a prefix or suffix to. */
function sourceOf(value: unknown, written: readonly Entry[]): Place | undefined {
  const name = String(member(member(value, 'metadata'), 'name'));
  return written
    .filter((entry) => entry.kind === member(value, 'kind') && name.includes(entry.name))
    .toSorted((left, right) => right.name.length - left.name.length)[0]?.place;
}

class Builder {
  readonly used = new Set<string>();
  /** By the path of the kustomization file. */
  readonly references = new Map<string, References>();
  readonly #tried = new Set<string>();
  /** The kustomizations that a finished build has included. */
  readonly #covered = new Set<string>();
  readonly #host: Host;
  readonly #repository: Repository;
  readonly #namespace: string | undefined;

  constructor(host: Host, repository: Repository, namespace: string | undefined) {
    this.#host = host;
    this.#repository = repository;
    this.#namespace = namespace;
  }

  /** Reads the references of a kustomization, and of all that it includes. */
  follow(path: string): void {
    if (this.references.has(path)) return;
    const references = referencesOf(path, this.#host);
    this.references.set(path, references);
    for (const file of [path, ...references.all]) this.used.add(file);
    for (const included of this.includedBy(path)) this.follow(included);
  }

  includedBy(path: string): string[] {
    return (this.references.get(path)?.all ?? [])
      .filter((other) => this.#host.isFolder(other))
      .flatMap((folder) => FILE_NAMES.map((name) => `${folder}/${name}`))
      .filter((file) => this.#host.read(file) !== undefined);
  }

  /** Builds these, and then the bases that only a failed build would have covered. */
  async buildEach(paths: readonly string[]): Promise<void> {
    const failed: string[] = [];
    for (const path of paths) {
      if (this.#tried.has(path) || this.#covered.has(path)) continue;
      this.#tried.add(path);
      if (await this.#build(path)) for (const one of this.#layersOf(path)) this.#covered.add(one);
      else failed.push(path);
    }
    const bases = failed.flatMap((path) => this.includedBy(path));
    const whole = bases.filter((path) => !this.references.get(path)?.isComponent);
    if (whole.length > 0) await this.buildEach(whole);
  }

  #layersOf(path: string): Set<string> {
    const layers = new Set([path]);
    for (const layer of layers) for (const included of this.includedBy(layer)) layers.add(included);
    return layers;
  }

  /** A generator's input is often a secret that is not committed, and no rule reads it. */
  #filesFor(layers: readonly References[]): Files {
    const data = new Set(layers.flatMap((references) => references.data));
    return {
      isFolder: (path) => this.#host.isFolder(path),
      read: (path) => this.#host.read(path) ?? (data.has(path) ? '' : undefined),
    };
  }

  async #build(path: string): Promise<boolean> {
    const host = this.#host;
    const folder = parentOf(path);
    const layers = [...this.#layersOf(path)].flatMap((layer) => this.references.get(layer) ?? []);
    try {
      return this.#keep(folder, this.#parsedFrom(kustomize(this.#filesFor(layers), folder)));
    } catch (error) {
      if (!(error instanceof KustomizeError)) throw error;
      const written = await this.#readAsWritten(layers);
      const place = { file: host.nameOf(path) };
      const output = await this.#buildOutside(folder, place, written);
      if (output) return this.#keep(folder, output);

      const { reason, facts } = faultOfBuild(error, host);
      this.#repository.notes.add(reason, place, facts);
      if (host.build) this.#repository.addBroken(new InputError('build-failed', place));
      return false;
    }
  }

  #parsedFrom({ objects, inputs }: Built): Parsed[] {
    for (const path of inputs.keys()) this.used.add(path);
    return objects.map(({ object, source }) => {
      const line = firstContentLine(this.#host.read(source.path) ?? '', source.line);
      return { value: object, place: { file: this.#host.nameOf(source.path), line } };
    });
  }

  async #buildOutside(
    folder: string,
    fallback: Place,
    written: readonly Entry[],
  ): Promise<Parsed[] | undefined> {
    const bytes = await this.#host.build?.(folder);
    if (!bytes) return undefined;
    const output: Parsed[] = [];
    const receive = (parsed: Parsed): void => {
      output.push({
        ...parsed,
        place: sourceOf(parsed.value, written) ?? { ...fallback, line: 1 },
      });
    };
    try {
      await readDocuments(fallback.file, bytes, { notes: new Notes(), receive });
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      if (fault.reason !== 'empty') return undefined;
    }
    return output;
  }

  /** Finds the broken manifests behind a failed build, and gives the objects of the others. */
  async #readAsWritten(layers: readonly References[]): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (const { fault, resources } of layers) {
      if (fault && fault.reason !== 'unrendered') this.#repository.addBroken(fault);
      for (const path of resources) {
        const text = this.#host.read(path);
        if (text === undefined) continue;
        const open = (): Uint8Array[] => [new TextEncoder().encode(text)];
        const name = this.#host.nameOf(path);
        const outcome = await readFile({ path, origin: 'named', open }, name, undefined);
        if ('intake' in outcome) entries.push(...outcome.intake.entries);
        // A patch may yet complete an object.
        else if (!outcome.excuse && outcome.fault.reason !== 'incomplete') {
          this.#repository.addBroken(outcome.fault);
        }
      }
    }
    return entries;
  }

  #keep(folder: string, output: readonly Parsed[]): true {
    const intake = new Intake(this.#namespace);
    for (const parsed of output) {
      try {
        intake.receive(parsed);
      } catch (fault) {
        if (!(fault instanceof InputError)) throw fault;
        const file = parsed.place.file;
        if (fault.reason === 'unrendered') intake.notes.add('template-skipped', { file });
        else this.#repository.addBroken(fault);
      }
    }
    this.#repository.add(intake, { path: folder, name: this.#host.nameOf(folder), isBuilt: true });
    return true;
  }
}

/** @param paths Of kustomization files, in order. */
export async function buildAll(
  paths: readonly string[],
  host: Host,
  repository: Repository,
  namespace: string | undefined,
): Promise<Claims> {
  const builder = new Builder(host, repository, namespace);
  for (const path of paths) builder.follow(path);
  const known = [...builder.references.keys()];
  const included = new Set(known.flatMap((path) => builder.includedBy(path)));
  const isComponent = (path: string): boolean => builder.references.get(path)?.isComponent === true;

  const outermost = paths.filter((path) => !included.has(path));
  for (const path of outermost.filter(isComponent)) {
    repository.notes.add('component-unused', { file: host.nameOf(path) });
  }
  await builder.buildEach(outermost.filter((path) => !isComponent(path)));
  // What is left is included only by an unused component, or by itself in a circle.
  await builder.buildEach(paths.filter((path) => !isComponent(path)));
  return { used: builder.used, folders: new Set(known.map(parentOf)) };
}
