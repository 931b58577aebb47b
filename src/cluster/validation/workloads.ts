import { matches } from '../../selector/match.ts';
import { fromLabelSelector, type LabelSelector } from '../../selector/structured.ts';
import { validateLabelSelector } from '../../selector/validate-structured.ts';
import { deepEqual } from '../json.ts';
import type {
  DaemonSet,
  Deployment,
  Job,
  PodTemplate,
  ReplicaSet,
  StatefulSet,
  Workload,
} from '../objects.ts';
import { validateTemplate } from './pod.ts';
import {
  forbiddenField,
  immutable,
  invalidValue,
  notNegative,
  oneOf,
  required,
  when,
  type Problems,
} from './problems.ts';
import {
  validateDaemonSetStrategy,
  validateDeploymentStrategy,
  validateStatefulSetStrategy,
} from './strategy.ts';

const RESTART_POLICY = 'spec.template.spec.restartPolicy';
const STATEFUL_SET_CHANGES = [
  'replicas',
  'ordinals',
  'template',
  'updateStrategy',
  'revisionHistoryLimit',
  'persistentVolumeClaimRetentionPolicy',
  'minReadySeconds',
];
const JOB_COUNTS = [
  'parallelism',
  'completions',
  'activeDeadlineSeconds',
  'backoffLimit',
  'ttlSecondsAfterFinished',
] as const;

/** The selector, its fit with the template, and the template. `noun` is the server's for the kind. */
function validatePods(
  { kind, spec }: Workload,
  noun: string | undefined,
  claims?: string[],
): Problems {
  const path = 'spec.selector';
  const selector = spec.selector as LabelSelector | undefined;
  const malformed = selector ? validateLabelSelector(selector, path) : [];
  if (malformed.length > 0)
    return [...malformed, ...invalidValue(path, selector, 'invalid label selector')];

  const { labels } = spec.template.metadata;
  const requirements = selector && fromLabelSelector(selector);
  const fits = requirements && matches(requirements, labels);
  return [
    ...when(!selector && kind !== 'DaemonSet', required(path)),
    ...when(
      noun && requirements?.length === 0,
      invalidValue(path, selector, `empty selector is invalid for ${noun ?? ''}`),
    ),
    ...when(
      !fits,
      invalidValue(
        'spec.template.metadata.labels',
        labels,
        '`selector` does not match template `labels`',
      ),
    ),
    ...validateTemplate(spec.template, claims),
  ];
}

/** What holds for every workload whose Pods are meant to run for ever. */
function validateServer(
  workload: Exclude<Workload, Job>,
  noun: string,
  claims?: string[],
): Problems {
  const { spec } = workload;
  const holder = workload.kind === 'Deployment' ? 'ReplicaSet' : workload.kind;
  const { restartPolicy, activeDeadlineSeconds } = spec.template.spec;
  return [
    ...notNegative('spec.replicas', 'replicas' in spec ? spec.replicas : undefined),
    ...validatePods(workload, noun, claims),
    ...oneOf(RESTART_POLICY, restartPolicy, ['Always']),
    ...when(
      activeDeadlineSeconds !== undefined,
      forbiddenField(
        'spec.template.spec.activeDeadlineSeconds',
        `activeDeadlineSeconds in ${holder} is not Supported`,
      ),
    ),
    ...notNegative('spec.minReadySeconds', spec.minReadySeconds),
  ];
}

function validateSelectorChange(workload: Workload, old: Workload | undefined): Problems {
  return old ? immutable('spec.selector', workload.spec.selector, old.spec.selector) : [];
}

export function validateReplicaSet(set: ReplicaSet, old: ReplicaSet | undefined): Problems {
  return [...validateServer(set, 'deployment'), ...validateSelectorChange(set, old)];
}

export function validateDeployment(deployment: Deployment, old: Deployment | undefined): Problems {
  const {
    strategy,
    revisionHistoryLimit,
    progressDeadlineSeconds,
    minReadySeconds = 0,
  } = deployment.spec;
  return [
    ...validateServer(deployment, 'deployment'),
    ...validateDeploymentStrategy(strategy),
    ...notNegative('spec.revisionHistoryLimit', revisionHistoryLimit),
    ...notNegative('spec.progressDeadlineSeconds', progressDeadlineSeconds),
    ...when(
      progressDeadlineSeconds <= minReadySeconds,
      invalidValue(
        'spec.progressDeadlineSeconds',
        progressDeadlineSeconds,
        'must be greater than minReadySeconds',
      ),
    ),
    ...validateSelectorChange(deployment, old),
  ];
}

export function validateDaemonSet(set: DaemonSet, old: DaemonSet | undefined): Problems {
  return [
    ...validateSelectorChange(set, old),
    ...validateServer(set, 'daemonset'),
    ...validateDaemonSetStrategy(set.spec.updateStrategy),
    ...notNegative('spec.revisionHistoryLimit', set.spec.revisionHistoryLimit),
  ];
}

export function validateStatefulSet(set: StatefulSet, old: StatefulSet | undefined): Problems {
  const { podManagementPolicy, updateStrategy, volumeClaimTemplates, ordinals } = set.spec;
  const fixedPart = ({ spec }: StatefulSet): object =>
    Object.fromEntries(Object.entries(spec).filter(([key]) => !STATEFUL_SET_CHANGES.includes(key)));
  const allowed = STATEFUL_SET_CHANGES.map((key) => `'${key}'`)
    .join(', ')
    .replace(/,(?= \S+$)/, ' and');
  return [
    ...when(
      podManagementPolicy !== 'OrderedReady' && podManagementPolicy !== 'Parallel',
      invalidValue(
        'spec.podManagementPolicy',
        podManagementPolicy,
        "must be 'OrderedReady' or 'Parallel'",
      ),
    ),
    ...validateStatefulSetStrategy(updateStrategy),
    ...notNegative('spec.ordinals.start', ordinals?.start),
    ...validateServer(
      set,
      'statefulset',
      volumeClaimTemplates?.map(({ metadata }) => metadata.name ?? ''),
    ),
    ...when(
      old && !deepEqual(fixedPart(set), fixedPart(old)),
      forbiddenField(
        'spec',
        `updates to statefulset spec for fields other than ${allowed} are forbidden`,
      ),
    ),
  ];
}

export function validateRunsOnce({ spec }: PodTemplate): Problems {
  const choices = 'valid values: "OnFailure", "Never"';
  return when(spec.restartPolicy === 'Always', required(RESTART_POLICY, choices));
}

export function validateJob(job: Job, old: Job | undefined): Problems {
  const { spec } = job;
  const generated = { 'batch.kubernetes.io/controller-uid': job.metadata.uid };
  const problems = validatePods(job, undefined);
  const isForeign =
    !old && !spec.manualSelector && !deepEqual(spec.selector, { matchLabels: generated });
  return [
    ...when(
      isForeign,
      invalidValue('spec.selector', spec.selector, '`selector` not auto-generated'),
    ),
    ...JOB_COUNTS.flatMap((key) => notNegative(`spec.${key}`, spec[key])),
    ...oneOf('spec.completionMode', spec.completionMode, ['NonIndexed', 'Indexed']),
    ...when(
      spec.completionMode === 'Indexed' && spec.completions === undefined,
      required('spec.completions', 'when completion mode is Indexed'),
    ),
    ...problems,
    ...validateRunsOnce(spec.template),
    ...(old ? (['completions', 'selector', 'template', 'completionMode'] as const) : []).flatMap(
      (key) => immutable(`spec.${key}`, spec[key], old?.spec[key]),
    ),
  ];
}
