import type { Selector } from '../selector/requirement.ts';
import type { Carrier } from './carriers.ts';
import type { Attachment, PodEntry, ServiceEntry, WorkloadEntry } from './entries.ts';
import type { Facts, Place } from './facts.ts';
import type { Inventory } from './inventory.ts';
import type { MissKind } from './near-miss.ts';

/** Each rule, and the section of the course that teaches it. */
export const LESSONS = {
  'stray-endpoint': 'membership#two-selectors',
  'service-spans-workloads': 'selectors#extra-label',
  'service-selects-nothing': 'selectors#in-manifests',
  'overlapping-selectors': 'ownership#shared-labels',
  'adoptable-pod': 'membership#adoption',
  'owner-gone': 'ownership#history-limit',
  'selector-template-mismatch': 'selectors#in-manifests',
  'volatile-selector': 'selectors#in-manifests',
  'host-network-dns': 'dns#policies',
  'kind-miswritten': 'selectors#in-manifests',
  'target-port-missing': 'traffic#errors',
  'policy-selects-nothing': 'policies#protecting',
  'policy-blocks-dns': 'policies#egress',
  'budget-selects-nothing': 'budgets#counting',
  'budget-spans-workloads': 'budgets#counting',
  'budgets-overlap': 'budgets#eviction',
  'budget-allows-no-eviction': 'budgets#blocking',
  'placement-selects-nothing': 'placement#neighbours',
  'monitor-selects-nothing': 'selectors#in-manifests',
  'scale-target-missing': 'selectors#in-manifests',
  'plan-changes-address': 'terraform#keys',
  'plan-shifts-index': 'terraform#count',
} as const;

export type RuleId = keyof typeof LESSONS;

export const RULE_IDS = Object.keys(LESSONS) as RuleId[];

export function isRuleId(text: string): text is RuleId {
  return Object.hasOwn(LESSONS, text);
}

/** The gravest comes first. */
export const SEVERITIES = ['error', 'warning', 'info'] as const;

export type Severity = (typeof SEVERITIES)[number];

/** Picks the sentences that say what will happen, and what to do about it. */
export type Reason =
  | 'stray'
  | 'spans-job'
  | 'spans-workloads'
  | 'value-differs'
  | 'label-missing'
  | 'other-namespace'
  | 'nothing-near'
  | 'revision-gone'
  | 'overlap'
  | 'adopted-and-counted'
  | 'adopted-by-daemon-set'
  | 'replica-set-gone'
  | 'controller-gone'
  | 'template-differs'
  | 'template-lacks'
  | 'selector-missing'
  | 'selector-invalid'
  | 'volatile'
  | 'host-network'
  | 'port-name'
  | 'port-protocol'
  | 'port-unnamed'
  | 'policy-unmatched'
  | 'dns-no-rule'
  | 'dns-tcp-only'
  | 'dns-wrong-peer'
  | 'dns-outside'
  | 'budget-unmatched'
  | 'budget-no-selector'
  | 'budget-spans'
  | 'budget-spans-copies'
  | 'budgets-overlap'
  | 'budget-needs-all'
  | 'budget-needs-minimum'
  | 'budget-forbids-all'
  | 'budget-no-amount'
  | 'budget-cannot-count'
  | 'affinity-required'
  | 'affinity-preferred'
  | 'anti-affinity'
  | 'spread'
  | 'placement-no-selector'
  | 'service-monitor'
  | 'monitor-by-pod-labels'
  | 'pod-monitor'
  | 'target-missing'
  | 'target-nothing-near'
  | 'target-other-namespace'
  | 'target-group';

/** Of the findings that come from reading alone. */
type InputReason =
  | 'address-changed'
  | 'index-shifted'
  | 'kind-case'
  | 'selector-nested'
  | 'selector-expressions';

/** What every finding says, whatever it is about. */
export interface Reported {
  readonly rule: RuleId;
  readonly reason: Reason | InputReason;
  /** Picks a further sentence, about what comes closest to matching. */
  readonly miss?: MissKind | undefined;
  readonly severity: Severity;
  /** `Kind/namespace/name`, or an address in a Terraform plan. */
  readonly subject: string;
  readonly place: Place;
  readonly facts: Facts;
  readonly labels: readonly string[];
  /** The blocks or commands that fix it. */
  readonly code?: string;
  /** The rules that the subject's annotation silences. */
  readonly silences?: readonly string[];
  /** The sets that it arises in, if the input has several. */
  readonly sets?: readonly string[];
  /** Other copies of the subject that have the same fault. */
  readonly alsoAt?: readonly Place[];
}

/** About a Kubernetes object. */
export interface Finding {
  readonly rule: RuleId;
  readonly reason: Reason;
  readonly miss?: MissKind | undefined;
  readonly severity: Severity;
  readonly subject: PodEntry | WorkloadEntry | ServiceEntry | Attachment;
  readonly facts: Facts;
  /** The labels or requirements that cause it. */
  readonly labels: readonly string[];
  /** The selector that matches nothing. */
  readonly selector?: Selector;
  /** The Pods and templates that take part, beside the subject. */
  readonly carriers: readonly Carrier[];
  /** The other objects that do. */
  readonly related?: readonly (ServiceEntry | Attachment)[];
}

/** A finding in a report. */
export interface Located extends Finding, Required<Pick<Reported, 'sets' | 'alsoAt'>> {
  /** Of the first set that it arises in. */
  readonly inventory: Inventory;
}
