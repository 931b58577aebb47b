// An object with no namespace goes wherever it is installed, and the objects beside it say where.

import { compareText } from '../../text/compare.ts';
import { keyOf, makesPods, tellsApart, titleOf, type Entry } from '../entries.ts';
import { AUDIT_LIMITS } from '../limits.ts';
import type { Rule } from '../rules/rule.ts';
import { isAboutAbsence, runRules, type Run } from './run.ts';

export function isMovable(entry: Entry): boolean {
  return entry.isMovable && entry.type !== 'namespace';
}

/** Nothing, if an object there already has the name of one that would move. */
function movedTo(namespace: string, entries: readonly Entry[]): Entry[] | undefined {
  const moved = entries.map((entry) => (isMovable(entry) ? { ...entry, namespace } : entry));
  const count = (all: readonly Entry[]): number => new Set(all.filter(tellsApart).map(keyOf)).size;
  return count(moved) < count(entries) ? undefined : moved;
}

/** How badly things fit: a selector with nothing near it is worse than one with a near miss. */
function misfit({ findings }: Run): number {
  return [...findings.keys()].filter(isAboutAbsence).reduce((sum, { subject, carriers }) => {
    const isNear = carriers.some(({ source }) => source.namespace === subject.namespace);
    return sum + (isNear ? 1 : 2);
  }, 0);
}

/** Runs the rules once for each namespace that the objects with none seem to be meant for. */
export function runWhereInstalled(entries: readonly Entry[], rules: readonly Rule[]): Run[] {
  const asWritten = runRules(entries, rules);
  if (misfit(asWritten) === 0 || !entries.some(isMovable)) return [asWritten];

  const fixed = entries.filter((one) => tellsApart(one) && !one.isMovable && one.uid === undefined);
  const trials = [...Map.groupBy(fixed, ({ namespace }) => namespace)]
    .sort(([left, few], [right, more]) => more.length - few.length || compareText(left, right))
    .slice(0, AUDIT_LIMITS.namespacesTried)
    .flatMap(([namespace, members]) => {
      const moved = movedTo(namespace, entries);
      const workloads = new Set(members.filter(makesPods).map(titleOf));
      return moved ? [{ run: runRules(moved, rules), workloads }] : [];
    });
  const [best] = trials.toSorted((left, right) => misfit(left.run) - misfit(right.run));
  if (!best || misfit(best.run) >= misfit(asWritten)) return [asWritten];
  // Namespaces with the same workloads are environments, and each one gets these objects.
  const chosen = trials.filter(
    (one) => one === best || !one.workloads.isDisjointFrom(best.workloads),
  );
  return chosen.map(({ run }) => run);
}
