// Tables of the kinds that are only stored. No controller fills in their status, so each cell shows
// what a real cluster does before one has.

import { goPrint } from '../../cluster/go-json.ts';
import { isRecord, valuesAt } from '../../cluster/json.ts';
import type { KubeObject } from '../../cluster/objects.ts';
import { abbreviate, formatLabelSelector, NONE, UNSET } from './cells.ts';
import type { Row, RowMaker } from './columns.ts';

function cell(object: unknown, path: string, fallback = ''): string {
  return valuesAt(object, path).map(goPrint).join(',') || fallback;
}

function createdAt({ metadata }: KubeObject): Row {
  return { 'CREATED AT': metadata.creationTimestamp };
}

function bindingRow(binding: KubeObject, AGE: string): Row {
  const subjects = (kind: string, name: (subject: unknown) => string): string =>
    valuesAt(binding, 'subjects')
      .filter((subject) => cell(subject, 'kind') === kind)
      .map(name)
      .join(', ');
  const nameOf = (subject: unknown): string => cell(subject, 'name');
  return {
    ROLE: `${cell(binding, 'roleRef.kind')}/${cell(binding, 'roleRef.name')}`,
    AGE,
    '+USERS': subjects('User', nameOf),
    '+GROUPS': subjects('Group', nameOf),
    '+SERVICEACCOUNTS': subjects(
      'ServiceAccount',
      (one) => `${cell(one, 'namespace')}/${nameOf(one)}`,
    ),
  };
}

function selectorCell(object: KubeObject, path: string): string {
  return formatLabelSelector(valuesAt(object, path).find(isRecord));
}

function metricTarget(metric: unknown): string {
  const percent = cell(metric, 'resource.target.averageUtilization');
  const name = cell(metric, 'resource.name');
  const target = percent ? `${percent}%` : cell(metric, 'resource.target.averageValue');
  return name ? `${name}: <unknown>/${target}` : '<unknown>';
}

function webhookRow(configuration: KubeObject, AGE: string): Row {
  return { WEBHOOKS: valuesAt(configuration, 'webhooks').length, AGE };
}

export const STORED_ROWS: Readonly<Record<string, RowMaker<KubeObject>>> = {
  Role: createdAt,
  ClusterRole: createdAt,
  LimitRange: createdAt,
  CustomResourceDefinition: createdAt,
  RoleBinding: bindingRow,
  ClusterRoleBinding: bindingRow,
  MutatingWebhookConfiguration: webhookRow,
  ValidatingWebhookConfiguration: webhookRow,
  CronJob: (job, AGE) => ({
    SCHEDULE: cell(job, 'spec.schedule'),
    TIMEZONE: cell(job, 'spec.timeZone', NONE),
    SUSPEND: cell(job, 'spec.suspend') === 'true' ? 'True' : 'False',
    ACTIVE: 0,
    'LAST SCHEDULE': NONE,
    AGE,
    '+CONTAINERS': cell(job, 'spec.jobTemplate.spec.template.spec.containers.name'),
    '+IMAGES': cell(job, 'spec.jobTemplate.spec.template.spec.containers.image'),
    '+SELECTOR': selectorCell(job, 'spec.jobTemplate.spec.selector'),
  }),
  HorizontalPodAutoscaler: (scaler, AGE) => ({
    REFERENCE: `${cell(scaler, 'spec.scaleTargetRef.kind')}/${cell(scaler, 'spec.scaleTargetRef.name')}`,
    TARGETS: valuesAt(scaler, 'spec.metrics').map(metricTarget).join(', ') || 'cpu: <unknown>/80%',
    MINPODS: cell(scaler, 'spec.minReplicas', '1'),
    MAXPODS: cell(scaler, 'spec.maxReplicas'),
    REPLICAS: 0,
    AGE,
  }),
  Ingress: (ingress, AGE) => ({
    CLASS: cell(ingress, 'spec.ingressClassName', NONE),
    HOSTS: abbreviate(valuesAt(ingress, 'spec.rules.host').map(goPrint), '*'),
    ADDRESS: '',
    PORTS: valuesAt(ingress, 'spec.tls').length > 0 ? '80, 443' : '80',
    AGE,
  }),
  NetworkPolicy: (policy, AGE) => ({
    'POD-SELECTOR': selectorCell(policy, 'spec.podSelector'),
    AGE,
  }),
  PersistentVolumeClaim: (claim, AGE) => ({
    STATUS: claim.metadata.deletionTimestamp ? 'Terminating' : 'Pending',
    VOLUME: cell(claim, 'spec.volumeName'),
    CAPACITY: '',
    'ACCESS MODES': '',
    STORAGECLASS: cell(claim, 'spec.storageClassName'),
    VOLUMEATTRIBUTESCLASS: cell(claim, 'spec.volumeAttributesClassName', UNSET),
    AGE,
    '+VOLUMEMODE': cell(claim, 'spec.volumeMode', 'Filesystem'),
  }),
  PodDisruptionBudget: (budget, AGE) => ({
    'MIN AVAILABLE': cell(budget, 'spec.minAvailable', 'N/A'),
    'MAX UNAVAILABLE': cell(budget, 'spec.maxUnavailable', 'N/A'),
    'ALLOWED DISRUPTIONS': 0,
    AGE,
  }),
  ReplicationController: (controller, AGE) => ({
    DESIRED: cell(controller, 'spec.replicas', '1'),
    CURRENT: 0,
    READY: 0,
    AGE,
  }),
};
