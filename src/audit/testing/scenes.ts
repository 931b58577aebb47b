import { ATTACHMENT_SCENES } from './attachment-scenes.ts';
import { deployment, live, pod, running, service, withMetadata, workload } from './objects.ts';

const web = { app: 'web' };
const selecting = (matchLabels) => ({ selector: { matchLabels } });
const [top, set, ownPod] = running('web', web);
const [, , oldPod] = running('web', web, 'old');

/** For each reason, the smallest input whose one finding of that rule has it, and its facts. */
export const SCENES = {
  stray: {
    objects: [deployment('web', web), service('web', web), pod('debug', web)],
    found: ['error', 'stray-endpoint', 'Service/default/web'],
    facts: { count: 1, pods: { names: ['debug'] }, workloads: { names: ['Deployment web'] } },
  },
  'spans-job': {
    objects: [deployment('web', web), service('web', web), workload('CronJob', 'report', web)],
    found: ['error', 'service-spans-workloads', 'Service/default/web'],
    facts: { job: 'CronJob report' },
  },
  'spans-workloads': {
    objects: [
      deployment('api', { ...web, role: 'api' }),
      deployment('worker', { ...web, role: 'worker' }),
      service('web', web),
    ],
    found: ['warning', 'service-spans-workloads', 'Service/default/web'],
    facts: { workloads: { names: ['Deployment api', 'Deployment worker'], total: 2 } },
  },
  'value-differs': {
    objects: [deployment('db', { app: 'db' }), deployment('a', web), service('b', { app: 'webb' })],
    found: ['warning', 'service-selects-nothing', 'Service/default/b'],
    facts: { nearest: 'Deployment a', wanted: 'app=webb', actual: 'app=web' },
  },
  'label-missing': {
    objects: [deployment('a', web), service('b', { ...web, tier: 'front' })],
    found: ['warning', 'service-selects-nothing', 'Service/default/b'],
    facts: { nearest: 'Deployment a', wanted: 'tier=front' },
  },
  'other-namespace': {
    objects: [
      withMetadata(deployment('web', web), { namespace: 'shop' }),
      withMetadata(service('web', web), { namespace: 'default' }),
    ],
    found: ['warning', 'service-selects-nothing', 'Service/default/web'],
    facts: { nearest: 'Deployment web', namespace: 'shop' },
  },
  'revision-gone': {
    objects: [...running('web', web), live(service('web', { ...web, 'pod-template-hash': 'old' }))],
    found: ['warning', 'service-selects-nothing', 'Service/default/web'],
    facts: { nearest: 'Deployment web', wanted: 'pod-template-hash=old' },
  },
  'nothing-near': {
    objects: [deployment('a', { role: 'x' }), service('b', web)],
    found: ['warning', 'service-selects-nothing', 'Service/default/b'],
    facts: {},
  },
  overlap: {
    objects: [deployment('web', web), workload('StatefulSet', 'db', { ...web, part: 'db' })],
    found: ['warning', 'overlapping-selectors', 'Deployment/default/web'],
    facts: { workloads: { names: ['StatefulSet db'], total: 1 } },
  },
  'adopted-and-counted': {
    objects: [top, set, ownPod, live(pod('copy', ownPod.metadata.labels))],
    found: ['error', 'adoptable-pod', 'Pod/default/copy'],
    facts: { adopter: 'ReplicaSet web-abc' },
  },
  'adopted-by-daemon-set': {
    objects: [workload('DaemonSet', 'agent', web), pod('extra', web)],
    found: ['error', 'adoptable-pod', 'Pod/default/extra'],
    facts: { adopter: 'DaemonSet agent' },
  },
  'replica-set-gone': {
    objects: [top, set, ownPod, oldPod],
    found: ['warning', 'owner-gone', 'Pod/default/web-old-x'],
    facts: { owner: 'ReplicaSet web-old', likely: 'Deployment web' },
  },
  'controller-gone': {
    objects: [
      live(workload('StatefulSet', 'other', { app: 'other' })),
      live(pod('db-0', { app: 'db' }), workload('StatefulSet', 'db', {})),
    ],
    found: ['warning', 'owner-gone', 'Pod/default/db-0'],
    facts: { owner: 'StatefulSet db' },
  },
  'template-differs': {
    objects: [deployment('web', web, selecting({ app: 'api' }))],
    found: ['error', 'selector-template-mismatch', 'Deployment/default/web'],
    facts: { wanted: 'app=api', actual: 'app=web' },
  },
  'template-lacks': {
    objects: [deployment('web', web, selecting({ ...web, constructor: 'x' }))],
    found: ['error', 'selector-template-mismatch', 'Deployment/default/web'],
    facts: { wanted: 'constructor=x' },
  },
  'selector-missing': {
    objects: [deployment('web', web, { selector: undefined })],
    found: ['error', 'selector-template-mismatch', 'Deployment/default/web'],
    facts: {},
  },
  'selector-invalid': {
    objects: [
      deployment('web', web, { selector: { matchExpressions: [{ key: 'app', operator: 'in' }] } }),
    ],
    found: ['error', 'selector-template-mismatch', 'Deployment/default/web'],
    facts: { field: 'spec.selector.matchExpressions[0].operator' },
  },
  volatile: {
    objects: running('web', { ...web, 'helm.sh/chart': 'web-1.0' }),
    found: ['warning', 'volatile-selector', 'Deployment/default/web'],
    facts: { label: 'helm.sh/chart=web-1.0' },
  },
  'host-network': {
    objects: [workload('DaemonSet', 'agent', web, { podSpec: { hostNetwork: true } })],
    found: ['info', 'host-network-dns', 'DaemonSet/default/agent'],
    facts: {},
  },
  ...ATTACHMENT_SCENES,
};

export const SECRET = 'hunter2-do-not-show';

/** The objects with a secret wherever one can be, and beside a Secret and a ConfigMap. */
export function withSecrets(objects) {
  const container = { env: [{ name: 'PASSWORD', value: SECRET }], args: [SECRET], image: SECRET };
  const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': SECRET };
  const filled = JSON.parse(JSON.stringify(objects), (key, value) => {
    if (key === 'metadata') return { ...value, annotations };
    return key === 'containers' ? value.map((one) => ({ ...one, ...container })) : value;
  });
  const holder = { apiVersion: 'v1', metadata: { name: SECRET, labels: { app: SECRET } } };
  const data = { key: SECRET };
  return [...filled, { ...holder, kind: 'Secret', data }, { ...holder, kind: 'ConfigMap', data }];
}
