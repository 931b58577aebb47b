// A controller gives its Pods labels that its template lacks. The index holds them for each
// template, with a wildcard for a value that only the controller knows. No real label holds a `*`.

import type { Labels, Selector } from '../selector/requirement.ts';
import type { WorkloadEntry } from './entries.ts';

const ANY = '*';
const POD_NAME = 'statefulset.kubernetes.io/pod-name';
const POD_INDEX = 'apps.kubernetes.io/pod-index';
const COMPLETION_INDEX = 'batch.kubernetes.io/job-completion-index';
const JOB_NAMES = ['job-name', 'batch.kubernetes.io/job-name'];
const JOB_KEYS = [
  ...JOB_NAMES,
  'controller-uid',
  'batch.kubernetes.io/controller-uid',
  COMPLETION_INDEX,
];

const KEYS_BY_KIND = new Map([
  ['Deployment', ['pod-template-hash']],
  ['Rollout', ['rollouts-pod-template-hash']],
  ['StatefulSet', [POD_NAME, POD_INDEX, 'controller-revision-hash']],
  ['DaemonSet', ['controller-revision-hash', 'pod-template-generation']],
  ['Job', JOB_KEYS],
  ['CronJob', JOB_KEYS],
]);

const ADDED_KEYS = new Set([...KEYS_BY_KIND.values()].flat());

export function keysAddedBy(kind: string): readonly string[] {
  return KEYS_BY_KIND.get(kind) ?? [];
}

function addedValue({ kind, name }: WorkloadEntry, key: string): string {
  if (key === POD_NAME) return `${name}-${ANY}`;
  return kind === 'Job' && JOB_NAMES.includes(key) ? name : ANY;
}

export function labelsOfPodsToBe(workload: WorkloadEntry): Labels {
  const added = keysAddedBy(workload.kind).map((key) => [key, addedValue(workload, key)] as const);
  return { ...Object.fromEntries(added), ...workload.template?.labels };
}

export function isWildcard(value: string): boolean {
  return value.includes(ANY);
}

/** Such a selector may take only some of a workload's Pods. */
export function picksByAddedLabel(selector: Selector): boolean {
  return selector.some(({ key }) => ADDED_KEYS.has(key));
}

/** A name and an index are `certain` to come; a given hash is only `possible`. */
export type Certainty = 'certain' | 'possible';

/** Lets a selector match those wildcards. */
export function withWildcards(selector: Selector, certainty: Certainty): Selector {
  return selector.map((requirement) => {
    const { key, operator, values } = requirement;
    if (!ADDED_KEYS.has(key) || (operator !== '=' && operator !== 'in')) return requirement;
    if (key === POD_NAME) {
      const patterns = values.map((value) => value.replace(/-\d+$/, `-${ANY}`));
      return { key, operator: 'in', values: [...values, ...patterns] };
    }
    const isPossible = certainty === 'possible';
    if (isPossible && !JOB_NAMES.includes(key)) return { key, operator: 'exists', values: [] };
    const isOpen = key === POD_INDEX || isPossible;
    return { key, operator: 'in', values: isOpen ? [...values, ANY] : values };
  });
}
