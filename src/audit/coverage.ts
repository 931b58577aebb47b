import { labelValue } from '../selector/requirement.ts';
import type { Entry, ServiceEntry } from './entries.ts';
import type { Notes } from './notes.ts';

const SERVICE_NAME_LABEL = 'kubernetes.io/service-name';

function listedKind(entry: Entry): string | undefined {
  if (entry.uid === undefined) return undefined;
  if (entry.type === 'pod' || entry.type === 'service') return entry.kind;
  return entry.type === 'workload' && entry.isBuiltIn ? entry.kind : undefined;
}

/** What a dump shows, and what it leaves out. A dump does not say which kinds were asked for. */
export class Coverage {
  /** By kind, the namespaces and the files that hold one. */
  readonly #listed = new Map<string, { namespaces: Set<string>; files: Set<string> }>();
  /** By kind, how many objects name a controller of a kind that is not listed beside them. */
  readonly #unlisted = new Map<string, number>();
  readonly #hasEndpoints = new Map<string, boolean>();
  readonly #isDump: boolean;
  readonly #slicesListPods: boolean;

  constructor(entries: readonly Entry[], hasController: (entry: Entry) => boolean) {
    this.#isDump = entries.some(({ uid }) => uid !== undefined);
    this.#slicesListPods = entries.some((entry) => entry.type === 'slice' && entry.listsPods);
    for (const entry of entries) this.#record(entry);
    for (const entry of entries) {
      const { controller } = entry;
      if (!controller?.isBuiltIn || this.lists(controller.kind, entry)) continue;
      if (hasController(entry)) continue;
      this.#unlisted.set(controller.kind, (this.#unlisted.get(controller.kind) ?? 0) + 1);
    }
  }

  /** Whether an object of this kind would be in the input, if there were one beside `entry`. */
  lists(kind: string, { namespace, place }: Entry): boolean {
    const where = this.#listed.get(kind);
    return where !== undefined && (where.files.has(place.file) || where.namespaces.has(namespace));
  }

  /** What the Service's EndpointSlices say, if the dump has any. They say nothing of a manifest. */
  hasEndpoints({ namespace, name, uid }: ServiceEntry): boolean | undefined {
    return uid === undefined ? undefined : this.#hasEndpoints.get(`${namespace}/${name}`);
  }

  /** Whether all the Pods that an object could select would be in the input. Manifests are taken as whole. */
  showsAllFor(seeker: Entry): boolean {
    if (seeker.uid === undefined) return true;
    if (this.#unlisted.size > 0) return false;
    if (this.lists('Pod', seeker)) return true;
    // With no Pods in the dump, its slices tell whether there are any to miss.
    return (
      seeker.type === 'service' && !this.#slicesListPods && this.hasEndpoints(seeker) === false
    );
  }

  noteGaps(notes: Notes): void {
    if (this.#isDump && !this.#listed.has('Pod')) notes.add('no-pods');
    for (const [kind, count] of this.#unlisted) {
      notes.add('kind-not-listed', undefined, { kind, count });
    }
  }

  #record(entry: Entry): void {
    const kind = listedKind(entry);
    if (kind !== undefined) {
      const where = this.#listed.get(kind) ?? { namespaces: new Set(), files: new Set() };
      this.#listed.set(kind, where);
      where.namespaces.add(entry.namespace);
      where.files.add(entry.place.file);
    }
    if (entry.type === 'slice') {
      const key = `${entry.namespace}/${labelValue(entry.labels, SERVICE_NAME_LABEL) ?? ''}`;
      this.#hasEndpoints.set(key, entry.listsPods || this.#hasEndpoints.get(key) === true);
    }
  }
}
