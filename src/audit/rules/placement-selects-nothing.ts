import { podTermsOf, type PodQuery } from '../../cluster/scheduler/pod-terms.ts';
import { mergeLabelKeys } from '../../cluster/server/merge-label-keys.ts';
import { matches } from '../../selector/match.ts';
import type { Selector } from '../../selector/requirement.ts';
import { fromLabelSelector } from '../../selector/structured.ts';
import { isWildcard, labelsOfPodsToBe } from '../added-labels.ts';
import type { WorkloadEntry } from '../entries.ts';
import type { Finding } from '../finding.ts';
import type { Inventory } from '../inventory.ts';
import type { Candidate } from '../near-miss.ts';
import type { Notes } from '../notes.ts';
import { noteUnchecked, unmatched, unmatchedBeside, type Unmatched } from './unmatched.ts';

/** Each part that a term can play, and the field that holds it. */
const FIELDS = {
  'affinity-required': 'podAffinity',
  'affinity-preferred': 'podAffinity',
  'anti-affinity': 'podAntiAffinity',
  spread: 'topologySpreadConstraints',
} as const;

type Role = keyof typeof FIELDS;

interface Term extends PodQuery {
  readonly role: Role;
}

function roleOf(weight: number, isRequired: boolean): Role {
  if (weight < 0) return 'anti-affinity';
  return isRequired ? 'affinity-required' : 'affinity-preferred';
}

/** As the scheduler will see them in the workload's Pods. */
function termsOf(workload: WorkloadEntry): Term[] {
  const { namespace, template } = workload;
  const spec = { ...template?.placement };
  mergeLabelKeys(spec, labelsOfPodsToBe(workload));
  const spread = (spec.topologySpreadConstraints ?? []).map(({ labelSelector }): Term => {
    const selector = fromLabelSelector(labelSelector ?? {});
    // Here alone, an empty selector counts no Pod.
    return {
      role: 'spread',
      namespaces: [namespace],
      selector: selector.length > 0 ? selector : undefined,
    };
  });
  const affinity = podTermsOf({ metadata: { namespace }, spec }).map((term) => ({
    ...term,
    role: roleOf(term.weight, term.isRequired),
  }));
  return [...affinity, ...spread];
}

/** For a term that names other namespaces, or selects them. */
function unmatchedAbroad(
  subject: WorkloadEntry,
  selector: Selector,
  { namespaces, namespaceSelector }: Term,
  inventory: Inventory,
  notes: Notes,
): Unmatched | undefined {
  function mayBeInScope({ source }: Candidate): boolean {
    if (source.isMovable || namespaces.includes(source.namespace)) return true;
    const labels = inventory.namespace(source.namespace)?.labels;
    return namespaceSelector !== undefined && (!labels || matches(namespaceSelector, labels));
  }
  if (inventory.pods.matching(selector).some(mayBeInScope)) return undefined;

  const [namespace = subject.namespace] = namespaces;
  const miss = inventory.pods.nearest({ namespace, name: subject.name }, selector);
  const isShown =
    !namespaceSelector && namespaces.every((one) => inventory.showsPodsOf(one, subject));
  // A term that names the workload, under whatever key, was meant for its own Pods.
  const namesItself = selector.some(({ values }) => values.includes(subject.name));
  if (isShown || namesItself || miss.kind === 'other-namespace') return unmatched(selector, miss);
  noteUnchecked(subject, notes);
  return undefined;
}

function faultOf(
  subject: WorkloadEntry,
  term: Term,
  inventory: Inventory,
  notes: Notes,
): (Unmatched & Pick<Finding, 'reason'>) | undefined {
  const { role, namespaces, namespaceSelector } = term;
  if (!term.selector) {
    const field = FIELDS[role];
    return { reason: 'placement-no-selector', facts: { field }, labels: [], carriers: [] };
  }
  // The value that `matchLabelKeys` takes from a hash is not known yet.
  const selector = term.selector.filter(({ values }) => !values.some(isWildcard));
  // Affinity is mostly for another workload's Pods, and the other rules for the workload's own.
  const likelyName = FIELDS[role] === 'podAffinity' ? '' : subject.name;
  const isLocal = !namespaceSelector && namespaces.every((one) => one === subject.namespace);
  const found = isLocal
    ? unmatchedBeside(subject, selector, inventory, notes, likelyName)
    : unmatchedAbroad(subject, selector, term, inventory, notes);
  return found && { ...found, reason: role };
}

/** A selector in a workload's Pod affinity, anti-affinity or topology spread matches no Pod. */
export function* placementSelectsNothing(inventory: Inventory, notes: Notes): Iterable<Finding> {
  for (const subject of inventory.namespaces.flatMap(({ declared }) => declared)) {
    if (!subject.template?.placement) continue;
    // One selector is often repeated for zones and for nodes.
    const seen = new Set<string>();
    for (const term of termsOf(subject)) {
      const fault = faultOf(subject, term, inventory, notes);
      const key = JSON.stringify([fault?.reason, fault?.labels, fault?.facts]);
      if (!fault || seen.has(key)) continue;
      seen.add(key);
      yield { rule: 'placement-selects-nothing', severity: 'warning', subject, ...fault };
    }
  }
}
