// The checks that several kinds of workload share.

import { matches } from '../../selector/match.ts';
import { fromLabelSelector, type LabelSelector } from '../../selector/structured.ts';
import type { Job, Workload } from '../objects.ts';
import { validateOptionalSelector } from './metadata.ts';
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

export const RESTART_POLICY = 'spec.template.spec.restartPolicy';

/** The selector, its fit with the template, and the template. `noun` is the server's for the kind. */
export function validatePods(
  { kind, spec }: Workload,
  noun: string | undefined,
  claims?: string[],
): Problems {
  const path = 'spec.selector';
  const selector = spec.selector as LabelSelector | undefined;
  const malformed = validateOptionalSelector(selector, path);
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
export function validateServer(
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

export function validateSelectorChange(workload: Workload, old: Workload | undefined): Problems {
  return old ? immutable('spec.selector', workload.spec.selector, old.spec.selector) : [];
}
