import { autoscaler, budget, labelled, listening, monitor, policy } from './attachments.ts';
import { preferring, requiring, sendingTo, spreading } from './attachments.ts';
import { deployment, service, withMetadata, workload } from './objects.ts';

const web = { app: 'web' };
const typo = { app: 'wbe' };
const db = { app: 'db' };
const app = deployment('web', web, { replicas: 2 });
const udp53 = { port: 53, protocol: 'UDP' };
const egress = (...rules) => policy('out', web, { policyTypes: ['Egress'], egress: rules });
const inNamespace = (object, namespace) => withMetadata(object, { namespace });
const nearWeb = { nearest: 'Deployment web', wanted: 'app=wbe', actual: 'app=web' };

function scenesOf(severity, rule, subject, scenes) {
  const found = [severity, rule, subject];
  return Object.entries(scenes).map(([reason, [objects, facts]]) => [
    reason,
    { objects, found, facts },
  ]);
}

const BUDGET = 'PodDisruptionBudget/default/web';
const DEPLOYMENT = 'Deployment/default/web';

/** The scenes of the rules about ports, policies, budgets, placement, monitors and autoscalers. */
export const ATTACHMENT_SCENES = Object.fromEntries([
  ...scenesOf('error', 'target-port-missing', 'Service/default/web', {
    'port-name': [
      [
        deployment('web', web, listening({ name: 'admin' }, { name: 'http' })),
        service('web', web, sendingTo('https')),
      ],
      { port: 'https', actual: 'http', nearest: 'Deployment web' },
    ],
    'port-protocol': [
      [
        deployment('web', web, listening({ name: 'dns' })),
        service('web', web, sendingTo('dns', 'UDP')),
      ],
      { port: 'dns', wanted: 'UDP', actual: 'TCP' },
    ],
    'port-unnamed': [[app, service('web', web, sendingTo('http'))], { port: 'http' }],
  }),
  ...scenesOf('warning', 'policy-selects-nothing', 'NetworkPolicy/default/lock', {
    'policy-unmatched': [[app, policy('lock', typo)], nearWeb],
  }),
  ...scenesOf('warning', 'policy-blocks-dns', DEPLOYMENT, {
    'dns-no-rule': [
      [app, egress({ to: [{ podSelector: labelled(db) }] })],
      { policies: { names: ['out'] } },
    ],
    'dns-tcp-only': [
      [app, policy('deny', {}, { policyTypes: ['Egress'] }), egress({ ports: [{ port: 53 }] })],
      { policy: 'out' },
    ],
    'dns-wrong-peer': [
      [app, egress({ to: [{ podSelector: labelled({ 'k8s-app': 'kube-dns' }) }], ports: [udp53] })],
      { policy: 'out' },
    ],
    'dns-outside': [
      [
        deployment('web', web, { podSpec: { dnsPolicy: 'Default' } }),
        egress({ to: [{ namespaceSelector: {} }], ports: [udp53] }),
      ],
      { policy: 'out' },
    ],
  }),
  ...scenesOf('warning', 'budget-selects-nothing', BUDGET, {
    'budget-unmatched': [[app, budget('web', typo, { minAvailable: 0 })], nearWeb],
    'budget-no-selector': [[app, budget('web')], {}],
  }),
  ...scenesOf('warning', 'budget-spans-workloads', BUDGET, {
    'budget-spans': [
      [
        deployment('web', { ...web, part: 'web' }),
        deployment('worker', { ...web, part: 'worker' }),
        budget('web', web, { minAvailable: 0 }),
      ],
      { workloads: { names: ['Deployment web', 'Deployment worker'] } },
    ],
  }),
  ...scenesOf('info', 'budget-spans-workloads', BUDGET, {
    'budget-spans-copies': [
      [
        deployment('a', { ...web, zone: 'a' }),
        deployment('b', { ...web, zone: 'b' }),
        budget('web', web),
      ],
      { workloads: { total: 2 } },
    ],
  }),
  ...scenesOf('error', 'budgets-overlap', DEPLOYMENT, {
    'budgets-overlap': [
      [app, budget('web', web, { minAvailable: 0 }), budget('all', {}, { minAvailable: 0 })],
      { budgets: { names: ['web', 'all'] } },
    ],
  }),
  ...scenesOf('warning', 'budget-allows-no-eviction', BUDGET, {
    'budget-needs-all': [
      [deployment('web', web, { replicas: 3 }), budget('web', web, { minAvailable: '67%' })],
      { amount: 'minAvailable: 67%', count: 3 },
    ],
    'budget-needs-minimum': [
      [app, autoscaler('web'), budget('web', web, { minAvailable: 1 })],
      { autoscaler: 'HorizontalPodAutoscaler web', count: 1 },
    ],
    'budget-forbids-all': [
      [app, budget('web', web, { maxUnavailable: '0%' })],
      { amount: 'maxUnavailable: 0%' },
    ],
    'budget-no-amount': [[app, budget('web', web, {})], {}],
    'budget-cannot-count': [
      [workload('CronJob', 'web', web), budget('web', web)],
      { amount: 'maxUnavailable: 1' },
    ],
  }),
  ...scenesOf('warning', 'placement-selects-nothing', DEPLOYMENT, {
    'affinity-required': [
      [
        deployment('db', db),
        deployment('web', { name: 'web' }, requiring('podAffinity', { app: 'bd' })),
      ],
      { nearest: 'Deployment db' },
    ],
    'affinity-preferred': [[deployment('web', web, preferring('podAffinity', typo))], nearWeb],
    'anti-affinity': [[deployment('web', web, preferring('podAntiAffinity', typo))], nearWeb],
    spread: [
      [deployment('web', web, spreading(typo, { matchLabelKeys: ['pod-template-hash'] }))],
      nearWeb,
    ],
    'placement-no-selector': [
      [deployment('web', web, spreading({}))],
      { field: 'topologySpreadConstraints' },
    ],
  }),
  ...scenesOf('warning', 'monitor-selects-nothing', 'ServiceMonitor/default/web', {
    'service-monitor': [
      [
        app,
        withMetadata(service('web', web), { labels: web }),
        monitor('ServiceMonitor', 'web', typo),
      ],
      { ...nearWeb, nearest: 'Service web' },
    ],
    'monitor-by-pod-labels': [
      [app, service('web', web), monitor('ServiceMonitor', 'web', web)],
      { nearest: 'Service web', wanted: 'app=web' },
    ],
  }),
  ...scenesOf('warning', 'monitor-selects-nothing', 'PodMonitor/monitoring/web', {
    'pod-monitor': [
      [inNamespace(app, 'shop'), inNamespace(monitor('PodMonitor', 'web', web), 'monitoring')],
      { nearest: 'Deployment web', namespace: 'shop' },
    ],
  }),
  ...scenesOf('warning', 'scale-target-missing', 'HorizontalPodAutoscaler/default/web', {
    'target-missing': [[app, autoscaler('web', { name: 'webs' })], { nearest: 'Deployment web' }],
    'target-nothing-near': [
      [deployment('a', db), deployment('c', typo), autoscaler('web')],
      { target: 'Deployment web' },
    ],
    'target-other-namespace': [
      [inNamespace(app, 'shop'), inNamespace(autoscaler('web'), 'default')],
      { namespace: 'shop' },
    ],
    'target-group': [
      [app, autoscaler('web', { apiVersion: 'extensions/v1beta1' })],
      { apiVersion: 'apps/v1' },
    ],
  }),
]);
