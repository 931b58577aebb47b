import { explain, type Verdict } from '../selector/explain.ts';
import { formatRequirement } from '../selector/format.ts';
import { LabelIndex } from '../selector/label-index.ts';
import type { Labels, Selector } from '../selector/requirement.ts';
import { fromLabels } from '../selector/structured.ts';
import { withWildcards } from './added-labels.ts';
import { labelsToMatch, type Carrier } from './carriers.ts';
import { titleOf, type Identity, type ServiceEntry } from './entries.ts';
import type { Facts } from './facts.ts';
import { AUDIT_LIMITS } from './limits.ts';

const ANY_NAMESPACE = '';
/** A full match in another namespace is nearer than all but a small slip in this one. */
const ELSEWHERE = 0.2;
/** An object with the seeker's own name is likely the one, even if its labels are further off. */
const NAMESAKE_FACTOR = 0.25;

/** Two values that are this much alike differ by a slip of the pen. */
export const SLIP_LIKENESS = 0.6;

/** What a selector could have been meant for: Pods, or a Service. */
export interface Candidate {
  readonly source: Carrier['source'] | ServiceEntry;
  /** Of the workload, for its Pods. */
  readonly name: string;
  readonly title: string;
  readonly labels: Labels;
  readonly carrier?: Carrier;
}

export type MissKind = 'value-differs' | 'label-missing' | 'other-namespace' | 'nothing-near';

export interface NearMiss {
  readonly kind: MissKind;
  readonly facts: Facts;
  readonly candidate?: Candidate;
  /** Whether the labels would match but for letter case. */
  readonly differsByCase?: boolean;
  /** Whether a name or a label ties the selector to something in its namespace. */
  readonly isRelated?: boolean;
}

type Seeker = Pick<Identity, 'namespace' | 'name'>;

/** From 0 to 1: the share of the text that the two have in common at their ends. */
export function likeness(left: string, right: string): number {
  const [one, other] = [left.toLowerCase(), right.toLowerCase()];
  const shorter = Math.min(one.length, other.length);
  let start = 0;
  while (start < shorter && one[start] === other[start]) start += 1;
  let end = 0;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end += 1;
  return (start + end) / Math.max(one.length, other.length, 1);
}

function closeness({ requirement, actual, finding }: Verdict): number {
  return finding === 'unlisted' ? likeness(requirement.values[0] ?? '', actual ?? '') : 0;
}

/** How far off a candidate is. One label that is missing or quite unlike counts as 1. */
function weigh(candidate: Candidate, seeker: Seeker, selector: Selector): [number, NearMiss] {
  const { source, name, title: nearest, labels } = candidate;
  const verdicts = explain(withWildcards(selector, 'possible'), labels);
  const failures = verdicts
    .map((verdict, at) => ({ ...verdict, requirement: selector[at] ?? verdict.requirement }))
    .filter(({ holds }) => !holds);
  const [failed] = failures.toSorted((left, right) => closeness(right) - closeness(left));
  if (!failed) {
    const facts = { nearest, namespace: source.namespace };
    return [ELSEWHERE, { kind: 'other-namespace', facts, candidate }];
  }

  const { requirement, actual } = failed;
  const unlikeness = failures.reduce((sum, failure) => sum + 1 - closeness(failure), 0);
  const miss: NearMiss = {
    kind: actual === undefined ? 'label-missing' : 'value-differs',
    facts: {
      nearest,
      wanted: formatRequirement(requirement),
      ...(actual !== undefined && { actual: `${requirement.key}=${actual}` }),
    },
    candidate,
    differsByCase: unlikeness === 0,
  };
  if (source.namespace !== seeker.namespace) return [Infinity, miss];
  return [name === seeker.name ? unlikeness * NAMESAKE_FACTOR : unlikeness, miss];
}

export function isSlip(left: string, right: string, least = SLIP_LIKENESS): boolean {
  const lettersOf = (text: string): string => text.split('').sort().join('');
  return likeness(left, right) >= least || lettersOf(left) === lettersOf(right);
}

function isRelated(
  { source, name, labels }: Candidate,
  seeker: Seeker,
  selector: Selector,
): boolean {
  if (source.namespace !== seeker.namespace) return false;
  if (`-${seeker.name}-`.includes(`-${name}-`)) return true;
  const words = [name, ...Object.values(labels)];
  return selector.some(({ values }) =>
    values.some((value) => words.some((word) => isSlip(value, word))),
  );
}

/** What a selector and its intended objects are likely to share: a name, a label, a key or a value. */
function cluesOf({ namespace, name }: Seeker, selector: Selector): string[] {
  const byLabel = selector.flatMap(({ key, values: [value = ''] }) => [
    `${namespace} ${key}=${value}`,
    `${ANY_NAMESPACE} ${key}=${value}`,
    `${namespace} =${value}`,
    `${namespace} ${key}=`,
  ]);
  return [`${namespace} ${name}`, ...byLabel].map((clue) => clue.toLowerCase());
}

/** The Pods, or the Services, of every namespace. Each index is built when it is first asked. */
export class Candidates {
  readonly #all: readonly Candidate[];
  #byLabels: LabelIndex<Candidate> | undefined;
  #byClue: Map<string, Candidate[]> | undefined;

  constructor(all: readonly Candidate[]) {
    this.#all = all;
  }

  matching(selector: Selector): Candidate[] {
    if (!this.#byLabels) {
      this.#byLabels = new LabelIndex();
      for (const candidate of this.#all) this.#byLabels.set(candidate, candidate.labels);
    }
    return this.#byLabels.select(withWildcards(selector, 'possible'));
  }

  /** What a selector that selects nothing was most likely meant to select. */
  nearest(seeker: Seeker, selector: Selector): NearMiss {
    const byClue = (this.#byClue ??= this.#indexClues());
    const found = cluesOf(seeker, selector).flatMap((clue) => byClue.get(clue) ?? []);
    const candidates = [...new Set(found)];
    let best: [number, NearMiss] = [Infinity, { kind: 'nothing-near', facts: {} }];
    for (const candidate of candidates) {
      const weighed = weigh(candidate, seeker, selector);
      if (weighed[0] < best[0]) best = weighed;
    }
    return { ...best[1], isRelated: candidates.some((one) => isRelated(one, seeker, selector)) };
  }

  #indexClues(): Map<string, Candidate[]> {
    const byClue = new Map<string, Candidate[]>();
    for (const candidate of this.#all) {
      const { source, name, labels } = candidate;
      for (const clue of cluesOf({ namespace: source.namespace, name }, fromLabels(labels))) {
        const known = byClue.get(clue) ?? [];
        byClue.set(clue, known);
        if (known.length < AUDIT_LIMITS.candidates) known.push(candidate);
      }
    }
    return byClue;
  }
}

export function podCandidate(carrier: Carrier): Candidate {
  const { source, workload = source } = carrier;
  const title = titleOf(source.type === 'workload' ? source : workload);
  return { source, name: workload.name, title, labels: labelsToMatch(carrier), carrier };
}

export function serviceCandidate(source: ServiceEntry): Candidate {
  return { source, name: source.name, title: titleOf(source), labels: source.labels };
}
