import { formatRequirement } from '../../selector/format.ts';
import type { Selector } from '../../selector/requirement.ts';
import { templateCarrier, type Carrier } from '../carriers.ts';
import { titleOf, type Entry, type Named } from '../entries.ts';
import { namesOf, type Names } from '../facts.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import { AUDIT_LIMITS } from '../limits.ts';
import type { Namespace, Selection } from '../namespace.ts';
import { likeness } from '../near-miss.ts';
import type { Notes } from '../notes.ts';

export type Rule = (inventory: Inventory, notes: Notes) => Iterable<Finding>;

type Groups = ReadonlyMap<Named, readonly Carrier[]>;

export function chipsOf(selector: Selector): string[] {
  return selector.map(formatRequirement);
}

/** The first few workloads of a selection, without a walk through all of them. */
export function firstWorkloads(
  groups: Groups,
  except?: Named,
): { workloads: Names; carriers: Carrier[] } {
  const first: Named[] = [];
  for (const workload of groups.keys()) {
    if (workload !== except) first.push(workload);
    if (first.length === AUDIT_LIMITS.named) break;
  }
  const total = groups.size - (except && groups.has(except) ? 1 : 0);
  return {
    workloads: namesOf(first, titleOf, total),
    carriers: first.flatMap((workload) => groups.get(workload)?.slice(0, AUDIT_LIMITS.named) ?? []),
  };
}

/** For each template, what selects it. Objects with equal selectors share one list. */
export function bySelectedTemplate<Item>(
  items: readonly Item[],
  selectionOf: (item: Item) => Selection,
): ReadonlyMap<Entry, readonly (readonly Item[])[]> {
  const byTemplate = new Map<Entry, Item[][]>();
  for (const [{ carriers }, group] of Map.groupBy(items, selectionOf)) {
    for (const { source } of carriers) {
      if (source.type !== 'workload') continue;
      const groups = byTemplate.get(source) ?? [];
      byTemplate.set(source, groups);
      groups.push(group);
    }
  }
  return byTemplate;
}

/** As many as a finding names. */
export function firstOf<Item>(groups: readonly (readonly Item[])[]): Item[] {
  const { named } = AUDIT_LIMITS;
  return groups
    .slice(0, named)
    .flatMap((group) => group.slice(0, named))
    .slice(0, named);
}

/** Names less alike than this have nothing to do with each other. */
const LEAST_LIKENESS = 0.3;

/** The template of the workload whose name is most like this one. An only workload needs no likeness. */
export function templateNamedLike(
  name: string,
  { written, owners }: Namespace,
): Carrier | undefined {
  const [best] = written
    .slice(0, AUDIT_LIMITS.namesCompared)
    .map((workload) => ({ workload, score: likeness(workload.name, name) }))
    .sort((left, right) => right.score - left.score);
  const isNear = best && (best.score >= LEAST_LIKENESS || written.length === 1);
  return isNear ? templateCarrier(best.workload, owners) : undefined;
}
