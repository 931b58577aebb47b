import { formatRequirement } from '../../selector/format.ts';
import type { Selector } from '../../selector/requirement.ts';
import type { Carrier } from '../carriers.ts';
import { titleOf, type Named } from '../entries.ts';
import { namesOf, type Names } from '../facts.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import { AUDIT_LIMITS } from '../limits.ts';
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
