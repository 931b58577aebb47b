import { compareText } from '../text/compare.ts';
import { pathOf } from './entries.ts';
import { SEVERITIES, type Finding, type RuleId } from './finding.ts';
import type { Intake } from './intake.ts';
import { Inventory } from './inventory.ts';
import type { Note } from './notes.ts';
import { adoptablePod } from './rules/adoptable-pod.ts';
import { hostNetworkDns } from './rules/host-network-dns.ts';
import { overlappingSelectors } from './rules/overlapping-selectors.ts';
import { ownerGone } from './rules/owner-gone.ts';
import type { Rule } from './rules/rule.ts';
import { selectorTemplateMismatch } from './rules/selector-template-mismatch.ts';
import { serviceSelectsNothing } from './rules/service-selects-nothing.ts';
import { serviceSpansWorkloads } from './rules/service-spans-workloads.ts';
import { strayEndpoint } from './rules/stray-endpoint.ts';
import { volatileSelector } from './rules/volatile-selector.ts';

const RULES: readonly Rule[] = [
  strayEndpoint,
  serviceSpansWorkloads,
  serviceSelectsNothing,
  overlappingSelectors,
  adoptablePod,
  ownerGone,
  selectorTemplateMismatch,
  volatileSelector,
  hostNetworkDns,
];

/** Silences a rule, a subject (as `Kind/namespace/name`), or one rule on one subject. */
export interface Exemption {
  readonly rule?: RuleId;
  readonly subject?: string;
}

export interface Report {
  readonly inventory: Inventory;
  /** The gravest first, and then by subject. */
  readonly findings: readonly Finding[];
  readonly silenced: number;
  readonly notes: readonly Note[];
  readonly counts: Readonly<Record<'objects' | 'pods' | 'workloads' | 'services', number>>;
}

function isSilenced({ rule, subject }: Finding, exemptions: readonly Exemption[]): boolean {
  const path = pathOf(subject);
  return (
    subject.silences.includes(rule) ||
    exemptions.some((one) => (one.rule ?? rule) === rule && (one.subject ?? path) === path)
  );
}

function byGravity(left: Finding, right: Finding): number {
  return (
    SEVERITIES.indexOf(left.severity) - SEVERITIES.indexOf(right.severity) ||
    compareText(left.subject.namespace, right.subject.namespace) ||
    compareText(left.subject.name, right.subject.name) ||
    compareText(left.subject.kind, right.subject.kind)
  );
}

/** @throws {InputError} If the input is past a limit. */
export function audit(intake: Intake, exemptions: readonly Exemption[] = []): Report {
  const { notes, objects } = intake;
  const inventory = new Inventory(intake.entries);
  inventory.coverage.noteGaps(notes);
  const all = RULES.flatMap((rule) => [...rule(inventory, notes)]);
  const findings = all.filter((finding) => !isSilenced(finding, exemptions)).sort(byGravity);

  const total = (part: 'pods' | 'declared' | 'services'): number =>
    inventory.namespaces.reduce((sum, namespace) => sum + namespace[part].length, 0);
  return {
    inventory,
    findings,
    silenced: all.length - findings.length,
    notes: notes.list(),
    counts: {
      objects,
      pods: total('pods'),
      workloads: total('declared'),
      services: total('services'),
    },
  };
}
