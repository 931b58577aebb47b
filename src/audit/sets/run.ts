import type { Entry } from '../entries.ts';
import type { Finding } from '../finding.ts';
import { Inventory } from '../inventory.ts';
import { Notes } from '../notes.ts';
import type { Rule } from '../rules/rule.ts';

/** What the rules make of some objects. */
export interface Run {
  readonly entries: readonly Entry[];
  readonly inventory: Inventory;
  readonly notes: Notes;
  /** Each with the rule that gave it. */
  readonly findings: ReadonlyMap<Finding, Rule>;
}

export function runRules(entries: readonly Entry[], rules: Iterable<Rule>): Run {
  const inventory = new Inventory(entries);
  const notes = new Notes();
  inventory.coverage.noteGaps(notes);
  const findings = new Map<Finding, Rule>();
  for (const rule of rules) for (const found of rule(inventory, notes)) findings.set(found, rule);
  return { entries, inventory, notes, findings };
}

/** It says that something is not there, which only holds if nothing has been left out. */
export function isAboutAbsence({ rule, reason, selector }: Finding): boolean {
  return selector !== undefined || (rule === 'scale-target-missing' && reason !== 'target-group');
}
