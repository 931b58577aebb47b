import { labelValue } from '../selector/requirement.ts';
import { titleOf, type Entry, type Named } from './entries.ts';
import { AUDIT_LIMITS } from './limits.ts';

/** What names a ReplicaSet after itself and a hash, by the label that holds the hash. */
const MAKERS_BY_HASH_LABEL = [
  ['pod-template-hash', 'Deployment'],
  ['rollouts-pod-template-hash', 'Rollout'],
] as const;

/** A CronJob names each Job after itself and the minute for which it was scheduled. */
const SCHEDULED_JOB = /^(.+)-\d{8}$/;

/** Each node controls its own copy of a static Pod, but together they are one workload. */
const STATIC_PODS: Named = { kind: 'Node', name: '*' };

/** What probably made a Pod's controller, going by the controller's name. */
export function likelyMakerOf({ controller, labels }: Entry): Named | undefined {
  if (!controller?.isBuiltIn) return undefined;
  const { kind, name } = controller;
  const cronJob = kind === 'Job' ? SCHEDULED_JOB.exec(name)?.[1] : undefined;
  if (cronJob !== undefined) return { kind: 'CronJob', name: cronJob };

  for (const [key, maker] of kind === 'ReplicaSet' ? MAKERS_BY_HASH_LABEL : []) {
    const hash = labelValue(labels, key);
    if (hash !== undefined && name.endsWith(`-${hash}`)) {
      return { kind: maker, name: name.slice(0, -hash.length - 1) };
    }
  }
  return undefined;
}

/** The chains of owners in one namespace. */
export class Owners {
  readonly #byUid = new Map<string, Entry>();
  readonly #byTitle = new Map<string, Entry>();
  readonly #tops = new Map<string, Named>();

  constructor(candidates: readonly Entry[]) {
    for (const entry of candidates) {
      if (entry.uid !== undefined) this.#byUid.set(entry.uid, entry);
      this.#byTitle.set(titleOf(entry), entry);
    }
  }

  named(name: Named): Entry | undefined {
    return this.#byTitle.get(titleOf(name));
  }

  /** The UID decides. Only a manifest, which has none, is known by its name. */
  controllerOf({ controller }: Entry): Entry | undefined {
    if (!controller) return undefined;
    const known = this.#byUid.get(controller.uid ?? '');
    if (known) return known;
    const namesake = this.named(controller);
    return namesake?.uid === undefined || controller.uid === undefined ? namesake : undefined;
  }

  /** The top-level controller, which need not be in the input. It is one object for each. */
  topOf(entry: Entry): Named {
    if (entry.type === 'pod' && entry.isStatic) return STATIC_PODS;
    const { kind, name } = this.#climb(entry);
    const title = titleOf({ kind, name });
    const top = this.#tops.get(title) ?? { kind, name };
    this.#tops.set(title, top);
    return top;
  }

  #climb(start: Entry): Named {
    let entry = start;
    for (let step = 0; entry.controller && step < AUDIT_LIMITS.ownerChain; step += 1) {
      const named = likelyMakerOf(entry) ?? entry.controller;
      const next = this.controllerOf(entry) ?? this.named(named);
      if (!next) return named;
      entry = next;
    }
    return entry;
  }
}
