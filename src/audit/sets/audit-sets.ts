// Runs the rules on each set, and reports what several sets have in common once.

import { isBatch, makesPods, subjectOf, type Entry } from '../entries.ts';
import type { Finding, Located } from '../finding.ts';
import type { AuditInput } from '../input.ts';
import { Inventory } from '../inventory.ts';
import type { Notes } from '../notes.ts';
import type { Rule } from '../rules/rule.ts';
import { setsOf, type ObjectSet } from './alternatives.ts';
import { runWhereInstalled } from './placement.ts';
import { isAboutAbsence } from './run.ts';
import { Surroundings } from './surroundings.ts';
import { UnseenPods } from './unseen-pods.ts';

interface Outcome {
  /** Of all that was read. */
  readonly inventory: Inventory;
  readonly findings: readonly Located[];
  /** The names of the sets, if there are several. */
  readonly sets: readonly string[];
}

function entriesOf(parts: AuditInput['parts']): readonly Entry[] {
  const [only, second] = parts;
  return only && !second ? only.entries : parts.flatMap(({ entries }) => entries);
}

/** Examples reuse labels such as `app=nginx`, so a clash between two of their files means little. */
function isClashOfExamples(finding: Finding, set: ObjectSet): boolean {
  if (!set.isExample || isAboutAbsence(finding) || finding.subject.uid !== undefined) return false;
  const makers = [finding.subject, ...finding.carriers.map(({ source }) => source)].filter(
    makesPods,
  );
  return !makers.some(isBatch) && new Set(makers.map(({ place }) => place.file)).size > 1;
}

/** An overlay's `labels` often give a base its selectors. */
function isLeftToOverlay({ reason }: Finding, set: ObjectSet): boolean {
  return reason === 'selector-missing' && set.parts.some(({ isStandIn }) => isStandIn);
}

function samenessOf({ rule, reason, subject, facts, labels }: Finding): string {
  // The order of the names in a fact is only that of the files.
  const said = Object.values(facts).map((fact) =>
    typeof fact === 'object' ? [fact.total, fact.names.toSorted()] : fact,
  );
  return JSON.stringify([rule, reason, subjectOf(subject), subject.silences, said, labels]);
}

function merged([first, ...others]: readonly Located[]): Located[] {
  if (!first || others.length === 0) return first ? [first] : [];
  const all = [first, ...others];
  const places = new Map(all.map(({ subject: { place } }) => [JSON.stringify(place), place]));
  const sets = [...new Set(all.flatMap((one) => one.sets))];
  return [{ ...first, sets, alsoAt: [...places.values()].slice(1) }];
}

/** @throws {InputError} If the input is past a limit. */
export function auditSets(input: AuditInput, rules: readonly Rule[], notes: Notes): Outcome {
  const sets = setsOf(input.parts);
  const names = sets.length > 1 ? sets.map(({ name }) => name) : [];
  const everything = entriesOf(input.parts);
  const surroundings = new Surroundings(sets);
  const unseen = new UnseenPods(everything, input.unread ?? []);
  const found: Located[] = [];
  let whole: Inventory | undefined;

  for (const set of sets) {
    for (const run of runWhereInstalled(entriesOf(set.parts), rules)) {
      const { inventory } = run;
      if (sets.length === 1) whole ??= inventory;
      notes.addAll(run.notes);
      for (const finding of surroundings.confirm(set, run)) {
        if (isClashOfExamples(finding, set) || isLeftToOverlay(finding, set)) continue;
        const excuse = unseen.excuseFor(finding, set, inventory);
        if (excuse) notes.add(excuse.reason, finding.subject.place, excuse.facts);
        else
          found.push({
            ...finding,
            inventory,
            sets: sets.length > 1 ? [set.name] : [],
            alsoAt: [],
          });
      }
    }
  }
  const findings = [...Map.groupBy(found, samenessOf).values()].flatMap(merged);
  return { inventory: whole ?? new Inventory(everything), findings, sets: names };
}
