// The common mistakes in kinds that are only stored. A real server checks more.

import type { LabelSelector } from '../../selector/structured.ts';
import { validateLabelSelector } from '../../selector/validate-structured.ts';
import { validateTemplate } from './pod.ts';
import { each, invalidValue, oneOf, required, when, type Problems } from './problems.ts';
import { validateRunsOnce } from './workloads.ts';
import type * as stored from '../objects/stored.ts';

const CRON_FIELDS = 5;
const PATH_TYPES = ['Exact', 'ImplementationSpecific', 'Prefix'];

function validateSelector(selector: LabelSelector | undefined, path: string): Problems {
  return selector ? validateLabelSelector(selector, path) : [];
}

function validateSchedule(schedule: string): Problems {
  if (schedule === '') return required('spec.schedule');
  const fields = schedule.trim().split(/\s+/);
  const detail = `expected exactly ${CRON_FIELDS} fields, found ${fields.length}: [${fields.join(' ')}]`;
  const isWrong = !schedule.startsWith('@') && fields.length !== CRON_FIELDS;
  return when(isWrong, invalidValue('spec.schedule', schedule, detail));
}

export function validateCronJob({ spec }: stored.CronJob): Problems {
  const { template } = spec.jobTemplate.spec;
  const ofJob = [...validateTemplate(template), ...validateRunsOnce(template)];
  return [
    ...validateSchedule(spec.schedule),
    ...ofJob.map(({ path, message }) => ({ path: `spec.jobTemplate.${path}`, message })),
  ];
}

export function validateIngress({ spec }: stored.Ingress): Problems {
  const aimless = 'either `defaultBackend` or `rules` must be specified';
  return [
    ...when(!spec.defaultBackend && !spec.rules, invalidValue('spec', null, aimless)),
    ...each('spec.rules', spec.rules, ({ http }, rulePath) =>
      each(`${rulePath}.http.paths`, http?.paths, ({ pathType }, path) => [
        ...when(pathType === undefined, required(`${path}.pathType`, 'pathType must be specified')),
        ...oneOf(`${path}.pathType`, pathType, PATH_TYPES),
      ]),
    ),
  ];
}

function validatePeer(peer: stored.NetworkPeer, path: string): Problems {
  return [
    ...validateSelector(peer.podSelector, `${path}.podSelector`),
    ...validateSelector(peer.namespaceSelector, `${path}.namespaceSelector`),
  ];
}

export function validateNetworkPolicy({ spec }: stored.NetworkPolicy): Problems {
  return [
    ...validateSelector(spec.podSelector, 'spec.podSelector'),
    ...each('spec.ingress', spec.ingress, ({ from }, at) => each(`${at}.from`, from, validatePeer)),
    ...each('spec.egress', spec.egress, ({ to }, at) => each(`${at}.to`, to, validatePeer)),
  ];
}

export function validateAutoscaler({ spec }: stored.HorizontalPodAutoscaler): Problems {
  const refuse = (detail: string): Problems =>
    invalidValue('spec.maxReplicas', spec.maxReplicas, detail);
  return [
    ...when(spec.maxReplicas < 1, refuse('must be greater than 0')),
    ...when(
      spec.maxReplicas < spec.minReplicas,
      refuse('must be greater than or equal to `minReplicas`'),
    ),
  ];
}

export function validateBudget({ spec }: stored.PodDisruptionBudget): Problems {
  const { minAvailable, maxUnavailable, selector } = spec;
  const shown = {
    MinAvailable: minAvailable,
    Selector: selector ?? null,
    MaxUnavailable: maxUnavailable,
    UnhealthyPodEvictionPolicy: spec.unhealthyPodEvictionPolicy ?? null,
  };
  return [
    ...when(
      minAvailable !== undefined && maxUnavailable !== undefined,
      invalidValue('spec', shown, 'minAvailable and maxUnavailable cannot be both set'),
    ),
    ...validateSelector(selector, 'spec.selector'),
  ];
}

export function validateClaim({ spec }: stored.PersistentVolumeClaim): Problems {
  return [
    ...when(!spec.accessModes, required('spec.accessModes', 'at least 1 access mode is required')),
    ...when(!spec.resources.requests?.storage, required('spec.resources[storage]')),
  ];
}

export function validateRole({ rules }: stored.Role): Problems {
  return each('rules', rules, ({ verbs, apiGroups, nonResourceURLs }, path) => [
    ...when(!verbs, required(`${path}.verbs`, 'verbs must contain at least one value')),
    ...when(
      !apiGroups && !nonResourceURLs,
      required(`${path}.apiGroups`, 'resource rules must supply at least one api group'),
    ),
  ]);
}
