// Builds one kustomization: with our Kustomize, with the user's, or as far as ours gets.

import { member } from '../../cluster/json.ts';
import { kustomize } from '../../kustomize/build.ts';
import { KustomizeError, OwnError } from '../../kustomize/errors.ts';
import { parentOf } from '../../process/files/paths.ts';
import type { Entry } from '../entries.ts';
import type { Place } from '../facts.ts';
import { InputError } from '../input-error.ts';
import type { Part } from '../input.ts';
import { Intake } from '../intake.ts';
import { Notes } from '../notes.ts';
import { readDocuments } from '../read/documents.ts';
import type { Parsed } from '../read/receiver.ts';
import { faultOfBuild } from './build-fault.ts';
import { offlineForm, withoutBulk, type Form } from './lighter-forms.ts';
import { readFile } from './read-file.ts';
import type { References } from './references.ts';
import type { Repository } from './repository.ts';
import type { Host } from './source.ts';

/** Kustomize counts from the separator, and the audit from the first line with content. */
function firstContentLine(lines: readonly string[], from: number): number {
  let line = from;
  while (line < lines.length && /^\s*(?:#|$)/.test(lines[line - 1] ?? '')) line += 1;
  return line;
}

/** The object that a built one came from, whose name may have gained a prefix or a suffix. */
function sourceOf(value: unknown, written: readonly Entry[]): Place | undefined {
  const name = String(member(member(value, 'metadata'), 'name'));
  return written
    .filter((entry) => entry.kind === member(value, 'kind') && name.includes(entry.name))
    .toSorted((left, right) => right.name.length - left.name.length)[0]?.place;
}

export class Build {
  /** The files that it read, which include those that only a transformer names. */
  readonly inputs = new Set<string>();
  readonly #folder: string;
  readonly #place: Place;
  readonly #layers: readonly References[];
  readonly #host: Host;
  readonly #repository: Repository;

  /** @param layers Of the kustomization at `path`, and of all that it includes. */
  constructor(path: string, layers: readonly References[], host: Host, repository: Repository) {
    this.#folder = parentOf(path);
    this.#place = { file: host.nameOf(path) };
    this.#layers = layers;
    this.#host = host;
    this.#repository = repository;
  }

  /** Adds the objects, or the reason why there are none, and tells whether there are any. */
  async run(isStandIn: boolean): Promise<boolean> {
    const light = this.#withOurs(withoutBulk);
    // A patch may reach into what was left out.
    const mayNeedAll = light instanceof KustomizeError && !(light instanceof OwnError);
    const ours = mayNeedAll ? this.#withOurs((text) => text) : light;
    if (!(ours instanceof KustomizeError)) return this.#keep(ours, { isStandIn });

    const written = await this.#readAsWritten();
    const theirs = await this.#withTheirs(written);
    if (theirs) return this.#keep(theirs, { isStandIn });
    if (this.#host.build) this.#repository.addBroken(new InputError('build-failed', this.#place));

    const { reason, facts } = faultOfBuild(ours, this.#host);
    const mayBePartial = reason === 'build-remote' || reason === 'build-field';
    const partial = mayBePartial ? this.#withOurs(offlineForm) : ours;
    const isBuilt = !(partial instanceof KustomizeError);
    const extent = isBuilt ? 'partly-built' : 'unbuilt';
    this.#repository.notes.add(extent, this.#place, { ...facts, cause: reason });
    return isBuilt && this.#keep(partial, { isStandIn, isPartial: true });
  }

  #withOurs(form: Form): Parsed[] | KustomizeError {
    const host = this.#host;
    // A generator's input is often a secret that is not committed, and no rule reads it.
    const data = new Set(this.#layers.flatMap((layer) => layer.data));
    function read(path: string): string | undefined {
      const text = host.read(path) ?? (data.has(path) ? '' : undefined);
      return text && form(text, path);
    }

    try {
      const { objects, inputs } = kustomize(
        { read, isFolder: (path) => host.isFolder(path) },
        this.#folder,
      );
      for (const path of inputs.keys()) this.inputs.add(path);
      const paths = new Set(objects.map(({ source }) => source.path));
      const lines = new Map([...paths].map((path) => [path, host.read(path)?.split('\n')]));
      return objects.map(({ object, source: { path, line } }) => ({
        value: object,
        place: { file: host.nameOf(path), line: firstContentLine(lines.get(path) ?? [], line) },
      }));
    } catch (error) {
      if (error instanceof KustomizeError) return error;
      throw error;
    }
  }

  async #withTheirs(written: readonly Entry[]): Promise<Parsed[] | undefined> {
    const bytes = await this.#host.build?.(this.#folder);
    if (!bytes) return undefined;
    const output: Parsed[] = [];
    const receive = (parsed: Parsed): void => {
      const place = sourceOf(parsed.value, written) ?? { ...this.#place, line: 1 };
      output.push({ ...parsed, place });
    };
    try {
      await readDocuments(this.#place.file, bytes, { notes: new Notes(), receive });
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      if (fault.reason !== 'empty') return undefined;
    }
    return output;
  }

  /** Finds the broken manifests behind a failed build, and gives the objects of the others. */
  async #readAsWritten(): Promise<Entry[]> {
    const entries: Entry[][] = [];
    const faults = this.#layers.flatMap(({ fault }) => fault ?? []);
    for (const path of this.#layers.flatMap(({ resources }) => resources)) {
      const text = this.#host.read(path);
      if (text === undefined) continue;
      const open = (): Uint8Array[] => [new TextEncoder().encode(text)];
      const outcome = await readFile({ path, origin: 'named', open }, this.#host.nameOf(path));
      if ('intake' in outcome) entries.push(outcome.intake.entries);
      else if (!outcome.excuse) faults.push(outcome.fault);
    }
    // A patch may yet complete an object.
    const broken = faults.filter(
      ({ reason }) => reason !== 'incomplete' && reason !== 'unrendered',
    );
    for (const fault of broken) this.#repository.addBroken(fault);
    return entries.flat();
  }

  #keep(output: readonly Parsed[], extent: Pick<Part, 'isPartial' | 'isStandIn'>): true {
    const intake = new Intake(this.#repository.namespace);
    for (const parsed of output) {
      try {
        intake.receive(parsed);
      } catch (fault) {
        if (!(fault instanceof InputError)) throw fault;
        const { file } = parsed.place;
        if (fault.reason === 'unrendered') intake.notes.add('template-skipped', { file });
        else this.#repository.addBroken(fault);
      }
    }
    const path = this.#folder;
    this.#repository.add(intake, { path, name: this.#host.nameOf(path), isBuilt: true, ...extent });
    return true;
  }
}
