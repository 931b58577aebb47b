import { Coverage } from './coverage.ts';
import { makesPods, titleOf, type Entry, type Named, type WorkloadEntry } from './entries.ts';
import { folderOf } from './facts.ts';
import { InputError } from './input-error.ts';
import { AUDIT_LIMITS } from './limits.ts';
import { Namespace } from './namespace.ts';
import { Candidates, podCandidate, serviceCandidate } from './near-miss.ts';

/** Everything that was read, by namespace. */
export class Inventory {
  readonly namespaces: readonly Namespace[];
  readonly coverage: Coverage;
  readonly #byName = new Map<string, Namespace>();
  #matches = 0;
  #pods: Candidates | undefined;
  #services: Candidates | undefined;
  #sourcesByFolder: ReadonlyMap<string, readonly Entry[]> | undefined;
  #workloads: ReadonlyMap<string, WorkloadEntry> | undefined;

  constructor(entries: readonly Entry[]) {
    for (const [name, members] of Map.groupBy(entries, ({ namespace }) => namespace)) {
      this.#byName.set(name, new Namespace(name, members, (count) => this.#spend(count)));
    }
    this.namespaces = [...this.#byName.values()];
    this.coverage = new Coverage(entries, (entry) => this.controllerOf(entry) !== undefined);
  }

  get pods(): Candidates {
    return (this.#pods ??= new Candidates(
      this.namespaces.flatMap(({ carriers }) => carriers.map(podCandidate)),
    ));
  }

  get services(): Candidates {
    return (this.#services ??= new Candidates(
      this.namespaces.flatMap(({ services }) => services.map(serviceCandidate)),
    ));
  }

  /** In any namespace. */
  workloadNamed(name: Named): WorkloadEntry | undefined {
    this.#workloads ??= new Map(
      this.namespaces.flatMap(({ controllers }) => controllers.map((one) => [titleOf(one), one])),
    );
    return this.#workloads.get(titleOf(name));
  }

  /** Whether the input stands for the Pods of a namespace, as far as `seeker` is concerned. */
  showsPodsOf(name: string, seeker: Entry): boolean {
    const namespace = this.namespace(name);
    // Manifests with no workload in a namespace only add to what is defined elsewhere.
    if (seeker.uid === undefined) return Boolean(namespace?.carriers.length);
    return namespace !== undefined && this.coverage.showsAllFor(seeker);
  }

  /** Whether other Pods are defined in or next to an object's folder or, if it is a workload, in its file. */
  hasPodsBeside(entry: Entry): boolean {
    this.#sourcesByFolder ??= Map.groupBy(
      this.namespaces.flatMap(({ carriers }) => carriers.map(({ source }) => source)),
      ({ place }) => folderOf(place.file),
    );
    const folder = folderOf(entry.place.file);
    const sources = this.#sourcesByFolder.get(folder) ?? [];
    if (makesPods(entry)) {
      return sources.some((one) => one !== entry && one.place.file === entry.place.file);
    }
    const parentOf = (path: string): string => folderOf(path.slice(0, -1));
    const isNear = (other: string): boolean =>
      other === parentOf(folder) || parentOf(other) === parentOf(folder);
    return sources.length > 0 || this.#sourcesByFolder.keys().some(isNear);
  }

  namespace(name: string): Namespace | undefined {
    return this.#byName.get(name);
  }

  controllerOf(entry: Entry): Entry | undefined {
    return this.namespace(entry.namespace)?.owners.controllerOf(entry);
  }

  #spend(matches: number): void {
    const limit = AUDIT_LIMITS.matches;
    this.#matches += matches;
    if (this.#matches > limit) throw new InputError('too-many-matches', undefined, { limit });
  }
}
