import { compareText } from '../text/compare.ts';
import { subjectOf } from './entries.ts';
import { SEVERITIES, type Finding, type Located, type Reported, type RuleId } from './finding.ts';
import type { InputError } from './input-error.ts';
import type { AuditInput } from './input.ts';
import type { Inventory } from './inventory.ts';
import { Notes, type Note } from './notes.ts';
import { adoptablePod } from './rules/adoptable-pod.ts';
import { budgetAllowsNoEviction } from './rules/budget-allows-no-eviction.ts';
import { budgetSelectsNothing } from './rules/budget-selects-nothing.ts';
import { budgetSpansWorkloads } from './rules/budget-spans-workloads.ts';
import { budgetsOverlap } from './rules/budgets-overlap.ts';
import { hostNetworkDns } from './rules/host-network-dns.ts';
import { monitorSelectsNothing } from './rules/monitor-selects-nothing.ts';
import { overlappingSelectors } from './rules/overlapping-selectors.ts';
import { ownerGone } from './rules/owner-gone.ts';
import { placementSelectsNothing } from './rules/placement-selects-nothing.ts';
import { policyBlocksDns } from './rules/policy-blocks-dns.ts';
import { policySelectsNothing } from './rules/policy-selects-nothing.ts';
import { revisionGone } from './rules/revision-gone.ts';
import type { Rule } from './rules/rule.ts';
import { scaleTargetMissing } from './rules/scale-target-missing.ts';
import { selectorTemplateMismatch } from './rules/selector-template-mismatch.ts';
import { serviceSelectsNothing } from './rules/service-selects-nothing.ts';
import { serviceSpansWorkloads } from './rules/service-spans-workloads.ts';
import { strayEndpoint } from './rules/stray-endpoint.ts';
import { targetPortMissing } from './rules/target-port-missing.ts';
import { volatileSelector } from './rules/volatile-selector.ts';
import { auditSets } from './sets/audit-sets.ts';

const RULES: readonly Rule[] = [
  strayEndpoint,
  serviceSpansWorkloads,
  serviceSelectsNothing,
  revisionGone,
  overlappingSelectors,
  adoptablePod,
  ownerGone,
  selectorTemplateMismatch,
  volatileSelector,
  hostNetworkDns,
  targetPortMissing,
  policySelectsNothing,
  policyBlocksDns,
  budgetSelectsNothing,
  budgetSpansWorkloads,
  budgetsOverlap,
  budgetAllowsNoEviction,
  placementSelectsNothing,
  monitorSelectsNothing,
  scaleTargetMissing,
];

/** Silences a rule, a subject (as `Kind/namespace/name`), or one rule on one subject. */
export interface Exemption {
  readonly rule?: RuleId;
  readonly subject?: string;
}

export interface Report {
  /** Of all that was read, whichever set it is in. */
  readonly inventory: Inventory;
  /** The gravest first, and then by subject. */
  readonly findings: readonly Located[];
  /** About Terraform plans, and objects that are miswritten. */
  readonly inputFindings: readonly Reported[];
  /** The manifests that could not be read. */
  readonly broken: readonly InputError[];
  /** The names of the sets that were audited one by one, if there are several. */
  readonly sets: readonly string[];
  /** By kind, how many objects no rule reads. The most common kind comes first. */
  readonly unchecked: ReadonlyMap<string, number>;
  readonly silenced: number;
  readonly notes: readonly Note[];
  readonly counts: Readonly<
    Record<'objects' | 'pods' | 'workloads' | 'services' | 'plans', number>
  >;
}

function isExempt(rule: RuleId, path: string, exemptions: readonly Exemption[]): boolean {
  return exemptions.some((one) => (one.rule ?? rule) === rule && (one.subject ?? path) === path);
}

function isSilenced({ rule, subject }: Finding, exemptions: readonly Exemption[]): boolean {
  return subject.silences.includes(rule) || isExempt(rule, subjectOf(subject), exemptions);
}

/** The findings from reading are all errors, so they can come first. */
export function allFindings({ findings, inputFindings }: Report): Reported[] {
  const aboutObjects = findings.map((finding) => {
    const { rule, reason, miss, severity, subject, facts, labels, sets, alsoAt } = finding;
    const { place } = subject;
    return {
      rule,
      reason,
      miss,
      severity,
      facts,
      labels,
      sets,
      alsoAt,
      subject: subjectOf(subject),
      place,
    };
  });
  return [...inputFindings, ...aboutObjects];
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
export function audit(input: AuditInput, exemptions: readonly Exemption[] = []): Report {
  const { objects, plans, broken = [] } = input;
  const notes = new Notes();
  notes.addAll(input.notes);
  const { inventory, findings: all, sets } = auditSets(input, RULES, notes);
  const findings = all.filter((finding) => !isSilenced(finding, exemptions)).sort(byGravity);
  // Each overlay of a base repeats what is miswritten in it.
  const read = [...new Map(input.findings.map((one) => [JSON.stringify(one), one])).values()];
  const inputFindings = read.filter(
    ({ rule, subject, silences }) =>
      !silences?.includes(rule) && !isExempt(rule, subject, exemptions),
  );
  const unchecked = [...input.unchecked].sort(
    ([left, few], [right, more]) => more - few || compareText(left, right),
  );

  const total = (part: 'pods' | 'declared' | 'services'): number =>
    inventory.namespaces.reduce((sum, namespace) => sum + namespace[part].length, 0);
  return {
    inventory,
    findings,
    inputFindings,
    broken,
    sets,
    unchecked: new Map(unchecked),
    silenced: all.length - findings.length + read.length - inputFindings.length,
    notes: notes.list(),
    counts: {
      objects,
      pods: total('pods'),
      workloads: total('declared'),
      services: total('services'),
      plans,
    },
  };
}
