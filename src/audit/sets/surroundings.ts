// A set is not all that is in its cluster. What it lacks may come from elsewhere in the input.

import { keyOf, makesPods, tellsApart, titleOf, type Entry } from '../entries.ts';
import type { Finding } from '../finding.ts';
import type { Part } from '../input.ts';
import type { ObjectSet } from './alternatives.ts';
import { isMovable } from './placement.ts';
import { isAboutAbsence, runRules, type Run } from './run.ts';

/** Two overlays of one base are rivals, even if they rename all that is in it. */
function marksOf({ entries, isBuilt }: Part): string[] {
  const own = entries.filter(tellsApart);
  const origins = isBuilt ? own.map(({ place }) => JSON.stringify(place)) : [];
  return [...own.map(keyOf), ...origins];
}

/** The nearest miss is so clearly the one meant that a match elsewhere would be chance. */
function hasNamesake({ subject, carriers }: Finding): boolean {
  return carriers.some(
    ({ source }) =>
      source !== subject && source.name === subject.name && source.namespace === subject.namespace,
  );
}

function isInDoubt(finding: Finding): boolean {
  if (finding.subject.uid !== undefined) return false;
  return finding.rule === 'policy-blocks-dns' || (isAboutAbsence(finding) && !hasNamesake(finding));
}

function idOf(finding: Finding): string {
  const { rule, subject } = finding;
  return JSON.stringify([rule, isAboutAbsence(finding), titleOf(subject), subject.place]);
}

/** What could answer the finding. Nothing else is borrowed, so that the rule has little more to do. */
function mayAnswer({ rule }: Finding, entry: Entry): boolean {
  if (rule === 'policy-blocks-dns') return entry.type === 'policy' || entry.type === 'other-policy';
  return makesPods(entry) || entry.type === (rule.startsWith('monitor-') ? 'service' : 'link');
}

function namespaceSought(subject: Entry): string {
  const named =
    subject.type === 'monitor' && subject.namespaces !== 'any' ? subject.namespaces : [];
  return named[0] ?? subject.namespace;
}

/** Adds what the set has no object of the same name for, and brings what can move to the subject. */
function widened(own: readonly Entry[], others: readonly Entry[], subject: Entry): Entry[] {
  const namespace = namespaceSought(subject);
  const subjectMoves = isMovable(subject) && namespace === subject.namespace;
  const taken = new Set(own.map(keyOf));
  const brought = (entry: Entry): Entry => {
    const canMeet = isMovable(entry) || (subjectMoves && entry.type !== 'namespace');
    return canMeet ? { ...entry, namespace } : entry;
  };
  const added = [...own, ...others].map(brought).filter((entry) => !taken.has(keyOf(entry)));
  return [...own, ...added];
}

export class Surroundings {
  readonly #sets: readonly ObjectSet[];
  readonly #setsByPart: Map<Part, { set: ObjectSet }[]>;
  readonly #partsByMark: Map<string, { part: Part }[]>;

  constructor(sets: readonly ObjectSet[]) {
    this.#sets = sets;
    const uses = sets.flatMap((set) => set.parts.map((part) => ({ part, set })));
    this.#setsByPart = Map.groupBy(uses, ({ part }) => part);
    const parts = sets.length > 1 ? [...this.#setsByPart.keys()] : [];
    const marks = parts.flatMap((part) => marksOf(part).map((mark) => ({ mark, part })));
    this.#partsByMark = Map.groupBy(marks, ({ mark }) => mark);
  }

  /** The findings that still hold beside everything that may be installed with the set. */
  confirm(set: ObjectSet, { entries, findings }: Run): Finding[] {
    const unshared = set.parts.filter((part) => this.#setsByPart.get(part)?.length === 1);
    const ownFiles = new Set(
      unshared.flatMap((part) => part.entries.map(({ place }) => place.file)),
    );
    const hasOwnPods = unshared.some((part) => part.entries.some(makesPods));
    // What staging has is no excuse for prod. But a shared object may be meant for only one of them.
    const mayUseRivals = (finding: Finding): boolean =>
      isAboutAbsence(finding) && !(hasOwnPods && ownFiles.has(finding.subject.place.file));

    const refuted = new Set<Finding>();
    const cases = Map.groupBy([...findings.keys()].filter(isInDoubt), (finding) => {
      const { rule, subject } = finding;
      return JSON.stringify([
        rule,
        mayUseRivals(finding),
        subject.isMovable,
        namespaceSought(subject),
      ]);
    });
    for (const doubtful of cases.values()) {
      const [first] = doubtful;
      if (!first) continue;
      const others = this.#partsBeside(set, mayUseRivals(first)).flatMap((part) =>
        part.entries.filter((entry) => mayAnswer(first, entry)),
      );
      const wide = widened(entries, others, first.subject);
      if (wide.length === entries.length) continue;
      const rules = new Set(doubtful.flatMap((finding) => findings.get(finding) ?? []));
      const standing = new Set([...runRules(wide, rules).findings.keys()].map(idOf));
      for (const finding of doubtful) if (!standing.has(idOf(finding))) refuted.add(finding);
    }
    return [...findings.keys()].filter((finding) => !refuted.has(finding));
  }

  #partsBeside(set: ObjectSet, withRivals: boolean): Part[] {
    if (this.#sets.length === 1) return [];
    const own = new Set(set.parts);
    const rivals = (withRivals ? [] : set.parts)
      .flatMap(marksOf)
      .flatMap((mark) => this.#partsByMark.get(mark) ?? [])
      .map(({ part }) => part)
      .filter((part) => !own.has(part));
    const rivalSets = new Set(
      [...new Set(rivals)]
        .flatMap((part) => this.#setsByPart.get(part) ?? [])
        .map((use) => use.set),
    );
    const beside = this.#sets
      .filter((other) => !rivalSets.has(other))
      .flatMap(({ parts }) => parts);
    return [...new Set(beside)].filter((part) => !own.has(part));
  }
}
