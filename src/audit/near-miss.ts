import { explain, type Verdict } from '../selector/explain.ts';
import type { Selector } from '../selector/requirement.ts';
import { fromLabels } from '../selector/structured.ts';
import { labelsOfPodsToBe, withWildcards } from './added-labels.ts';
import type { Carrier } from './carriers.ts';
import type { ServiceEntry } from './entries.ts';
import type { Inventory } from './inventory.ts';
import { AUDIT_LIMITS } from './limits.ts';

const ANY_NAMESPACE = '';
/** A full match in another namespace is nearer than all but a small slip in this one. */
const ELSEWHERE = 0.2;
/** A workload with the Service's own name is likely the one, even if its labels are further off. */
const NAMESAKE_FACTOR = 0.25;

export interface NearMiss {
  readonly carrier: Carrier;
  /** The requirement that comes closest to holding; none if only the namespace is wrong. */
  readonly failed: Verdict | undefined;
  /** Whether the labels would match but for letter case. */
  readonly differsByCase: boolean;
}

/** From 0 to 1: the share of the text that the two have in common at their ends. */
function likeness(left: string, right: string): number {
  const [one, other] = [left.toLowerCase(), right.toLowerCase()];
  const shorter = Math.min(one.length, other.length);
  let start = 0;
  while (start < shorter && one[start] === other[start]) start += 1;
  let end = 0;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end += 1;
  return (start + end) / Math.max(one.length, other.length, 1);
}

function closeness({ requirement, actual }: Verdict): number {
  return actual === undefined ? 0 : likeness(requirement.values[0] ?? '', actual);
}

/** A candidate, and how far off it is. One label that is missing or quite unlike counts as 1. */
function weigh(carrier: Carrier, service: ServiceEntry, selector: Selector): [number, NearMiss] {
  const { source, workload } = carrier;
  const labels = source.type === 'pod' ? source.labels : labelsOfPodsToBe(source);
  const failures = explain(selector, labels).filter(({ holds }) => !holds);
  const [failed] = failures.toSorted((left, right) => closeness(right) - closeness(left));
  const unlikeness = failures.reduce((sum, failure) => sum + 1 - closeness(failure), 0);
  const miss = { carrier, failed, differsByCase: failed !== undefined && unlikeness === 0 };

  if (source.namespace !== service.namespace) return [failed ? Infinity : ELSEWHERE, miss];
  const isNamesake = (workload ?? source).name === service.name;
  return [isNamesake ? unlikeness * NAMESAKE_FACTOR : unlikeness, miss];
}

/** Finds what a Service that selects nothing was most likely meant to select. */
export class NearMisses {
  readonly #byClue = new Map<string, Carrier[]>();

  constructor({ namespaces }: Inventory) {
    for (const carrier of namespaces.flatMap(({ carriers }) => carriers)) {
      const { source, workload, labels } = carrier;
      for (const clue of cluesOf(source.namespace, (workload ?? source).name, labels)) {
        const candidates = this.#byClue.get(clue) ?? [];
        this.#byClue.set(clue, candidates);
        if (candidates.length < AUDIT_LIMITS.candidates) candidates.push(carrier);
      }
    }
  }

  nearest(service: ServiceEntry): NearMiss | undefined {
    const selector = withWildcards(fromLabels(service.selector), 'possible');
    const clues = cluesOf(service.namespace, service.name, service.selector);
    let best: [number, NearMiss | undefined] = [Infinity, undefined];
    for (const carrier of new Set(clues.flatMap((clue) => this.#byClue.get(clue) ?? []))) {
      const weighed = weigh(carrier, service, selector);
      if (weighed[0] < best[0]) best = weighed;
    }
    return best[1];
  }
}

/** What a Service and its intended Pods are likely to share: a name, a label, a key or a value. */
function cluesOf(namespace: string, name: string, labels: Carrier['labels']): string[] {
  const byLabel = Object.entries(labels).flatMap(([key, value]) => [
    `${namespace} ${key}=${value}`,
    `${ANY_NAMESPACE} ${key}=${value}`,
    `${namespace} =${value}`,
    `${namespace} ${key}=`,
  ]);
  return [`${namespace} ${name}`, ...byLabel].map((clue) => clue.toLowerCase());
}
