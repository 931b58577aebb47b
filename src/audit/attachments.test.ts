import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { podSpec } from '../cluster/testing/manifests.ts';
import { Scene } from '../cluster/testing/scene.ts';
import { audit } from './audit.ts';
import { Intake } from './intake.ts';
import { autoscaler, budget, labelled, listening, monitor, policy } from './testing/attachments.ts';
import { requiring, sendingTo, spreading } from './testing/attachments.ts';
import { deployment, live, pod, reportOn, running } from './testing/objects.ts';
import { service, withMetadata, workload } from './testing/objects.ts';

const web = { app: 'web' };
const db = { app: 'db' };
const app = deployment('web', web, { replicas: 2 });
const inNamespace = (object, namespace) => withMetadata(object, { namespace });
const custom = (apiVersion, kind, name, spec) => ({ apiVersion, kind, metadata: { name }, spec });
const rollout = (spec) => ({
  ...deployment('web', web, spec),
  apiVersion: 'argoproj.io/v1alpha1',
  kind: 'Rollout',
});
const namespace = (name, labels) =>
  live({
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: { name, labels: { 'kubernetes.io/metadata.name': name, ...labels } },
  });
const reasonsFor = async (objects) =>
  (await reportOn(objects)).findings.map(({ reason }) => reason);

/** Each case has its objects, and the reason of the one finding, if there is any. */
function cases(table) {
  test.each(Object.entries(table))('%s', async (_name, [objects, reason]) => {
    expect(await reasonsFor(objects)).toEqual(reason ? [reason] : []);
  });
}

describe('a named target port', () => {
  const toHttp = service('web', web, sendingTo('http'));
  const onInit = (restartPolicy) => {
    const [container] = listening({ name: 'http' }).podSpec.containers;
    return deployment('web', web, {
      podSpec: { initContainers: [{ ...container, restartPolicy }] },
    });
  };
  const toMesh = service('web', web, sendingTo('http-envoy-prom'));

  cases({
    'on a sidecar': [[onInit('Always'), toHttp]],
    'on an init container that ends': [[onInit(), toHttp], 'port-unnamed'],
    'on only one of the Pods': [
      [{ ...pod('a', web), spec: listening({ name: 'http' }).podSpec }, pod('b', web), toHttp],
    ],
    'that is a number in quotes': [[app, service('web', web, sendingTo('8080'))]],
    'that is a placeholder': [[app, service('web', web, sendingTo('${PORT}'))]],
    'that a mesh will add': [[app, toMesh]],
    'that a mesh has not added': [[...running('web', web), live(toMesh)], 'port-unnamed'],
    'that an operator may add': [[{ ...app, apiVersion: 'example.com/v1', kind: 'App' }, toHttp]],
    'that a Rollout lacks': [[rollout(), toHttp], 'port-unnamed'],
  });
});

describe('DNS, under a rule', () => {
  const dns = [{ port: 53, protocol: 'UDP' }];
  const out = (...egress) => policy('out', web, { egress });
  const under = (rule) => [app, out(rule)];
  const toNamespace = (labels, ports) => ({ to: [{ namespaceSelector: labelled(labels) }], ports });
  const named = (name) => ({ 'kubernetes.io/metadata.name': name });
  const toBlock = (cidr, ports, except) => ({ to: [{ ipBlock: { cidr, except } }], ports });
  const inside = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16'];
  const denyAll = policy('deny', {}, { policyTypes: ['Egress'] });
  const cilium = (kind, spec) => custom('cilium.io/v2', kind, 'dns', spec);
  const dumped = (labels) => [
    ...running('web', web),
    namespace('kube-system', labels),
    live(out(toNamespace({ name: 'kube-system' }, dns))),
  ];

  cases({
    'that allows everything': [under({})],
    'for every UDP port': [under({ ports: [{ protocol: 'UDP' }] })],
    'for a range with port 53': [under({ ports: [{ port: 1, endPort: 100, protocol: 'UDP' }] })],
    'for a range without it': [
      under({ ports: [{ port: 54, endPort: 100, protocol: 'UDP' }] }),
      'dns-no-rule',
    ],
    'for the port named dns': [under({ ports: [{ port: 'dns', protocol: 'UDP' }] })],
    "for OpenShift's port": [
      under(toNamespace(named('openshift-dns'), [{ port: 5353, protocol: 'UDP' }])),
    ],
    'for all of kube-system': [under(toNamespace(named('kube-system')))],
    'for every namespace': [under(toNamespace({}))],
    'for all of another namespace': [under(toNamespace({ team: 'shop' })), 'dns-no-rule'],
    'for port 53 in a misspelt namespace': [
      under(toNamespace(named('kube-sytem'), dns)),
      'dns-wrong-peer',
    ],
    'for port 53 by a label that kube-system may have': [
      under(toNamespace({ role: 'system' }, dns)),
    ],
    'for a label that a dump shows on kube-system': [dumped({ name: 'kube-system' })],
    'for a label that a dump shows to be missing': [dumped(), 'dns-wrong-peer'],
    'for every address': [under(toBlock('0.0.0.0/0'))],
    'for the internet alone': [under(toBlock('0.0.0.0/0', undefined, inside)), 'dns-no-rule'],
    "for a node's cache": [under(toBlock('169.254.20.10/32', dns))],
    'for a public resolver': [under(toBlock('8.8.8.8/32', dns)), 'dns-wrong-peer'],
    "for a database's subnet": [under(toBlock('10.20.30.0/24')), 'dns-no-rule'],
    'of a policy that restricts only ingress': [
      [app, policy('in', web, { policyTypes: ['Ingress'], egress: [{ ports: [{ port: 1 }] }] })],
    ],
    'list that is empty, with no policyTypes': [[app, out()]],
    'in a second policy': [[app, denyAll, out({ ports: dns })]],
    "in another workload's policy": [
      [app, deployment('db', db), denyAll, out({ ports: dns })],
      'dns-no-rule',
    ],
    'on the host network': [
      [deployment('web', web, { podSpec: { hostNetwork: true, dnsPolicy: 'Default' } }), denyAll],
    ],
    "for the Pod's own name server": [
      [deployment('web', web, { podSpec: { dnsPolicy: 'None' } }), out(toBlock('8.8.8.8/32', dns))],
    ],
    "of Cilium's": [[app, denyAll, cilium('CiliumNetworkPolicy', { egress: [{}] })]],
    "of Cilium's that has no egress": [
      [app, denyAll, cilium('CiliumNetworkPolicy', { ingress: [{}] })],
      'dns-no-rule',
    ],
    "of Calico's, for the whole cluster": [
      [
        ...[app, denyAll].map((one) => inNamespace(one, 'shop')),
        custom('projectcalico.org/v3', 'GlobalNetworkPolicy', 'dns', { egress: [{}] }),
      ],
    ],
  });
});

describe('a budget', () => {
  const needsOne = budget('web', web, { minAvailable: 1 });
  const single = deployment('web', web);
  const database = custom('example.com/v1', 'Cluster', 'db');

  cases({
    'with an empty selector, in an empty namespace': [[budget('all', {})]],
    'over one replica by default': [[single, needsOne], 'budget-needs-all'],
    'over a workload at zero': [[deployment('web', web, { replicas: 0 }), needsOne]],
    'over replicas that are left to an autoscaler': [[single, needsOne, autoscaler('web', {}, 2)]],
    'over replicas that are left to KEDA': [
      [
        single,
        needsOne,
        custom('keda.sh/v1alpha1', 'ScaledObject', 'a', {
          scaleTargetRef: { name: 'web' },
          minReplicaCount: 2,
        }),
      ],
    ],
    'over a Rollout': [[rollout({ replicas: 1 }), needsOne], 'budget-needs-all'],
    'with a number, over a DaemonSet': [[workload('DaemonSet', 'web', web), needsOne]],
    'over one Pod of a StatefulSet': [
      [
        workload('StatefulSet', 'db', db),
        budget('db', { 'statefulset.kubernetes.io/pod-name': 'db-0' }),
      ],
    ],
    "of an operator's": [
      [...running('web', web), live(needsOne, database), live(budget('b', db), database)],
    ],
    'in a dump with no Pods': [[live(app), live(budget('db', db))]],
    'in a whole dump': [[...running('web', web), live(budget('db', db))], 'budget-unmatched'],
  });

  test('allows no eviction exactly when the simulator allows none', async () => {
    const amount = fc.oneof(
      fc.nat(6),
      fc.nat(100).map((share) => `${share}%`),
    );
    const field = fc.constantFrom('minAvailable', 'maxUnavailable');
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 1, max: 5 }),
        field,
        amount,
        async (replicas, key, value) => {
          const objects = [
            deployment('web', web, { replicas, podSpec: podSpec() }),
            budget('web', web, { [key]: value }),
          ];
          const scene = new Scene();
          scene.create(...JSON.parse(JSON.stringify(objects)));
          scene.settle(10_000);
          const { currentHealthy, disruptionsAllowed } = scene.get(
            'PodDisruptionBudget',
            'web',
          ).status;
          expect(currentHealthy).toBe(replicas);
          expect(await reasonsFor(objects)).toHaveLength(disruptionsAllowed === 0 ? 1 : 0);
        },
      ),
      { numRuns: 40 },
    );
  });
});

describe('a placement rule', () => {
  const near = (labels, rest) =>
    inNamespace(deployment('web', web, requiring('podAffinity', labels, rest)), 'shop');
  const data = inNamespace(deployment('db', db), 'data');

  cases({
    'for its own Pods': [[near(web)]],
    'with an empty selector': [[near({})]],
    'with no selector': [[near()], 'placement-no-selector'],
    'for Pods of a namespace that it does not name': [[near(db), data], 'affinity-required'],
    'for Pods of a namespace that it names': [[near(db, { namespaces: ['data'] }), data]],
    'for Pods of a namespace that is not in the input': [[near(db, { namespaces: ['data'] })]],
    'for Pods of any namespace': [[near(db, { namespaceSelector: {} }), data]],
    'for Pods that are defined elsewhere': [[near(db)]],
    'that spreads by matchLabelKeys alone': [
      [deployment('web', web, spreading({}, { matchLabelKeys: ['pod-template-hash'] }))],
    ],
    'whose matchLabelKeys rule out its Pods': [
      [
        near({ part: 'db' }, { matchLabelKeys: ['app'] }),
        inNamespace(deployment('db', { ...db, part: 'db' }), 'shop'),
      ],
      'affinity-required',
    ],
  });
});

describe('a monitor', () => {
  const served = [app, withMetadata(service('web', web), { labels: web })];
  const shop = served.map((one) => inNamespace(one, 'shop'));
  const watching = (labels, scope) =>
    inNamespace(monitor('ServiceMonitor', 'web', labels, scope), 'monitoring');

  cases({
    'of its own namespace alone': [[...shop, watching(web)], 'service-monitor'],
    'that names the namespace': [[...shop, watching(web, { matchNames: ['shop'] })]],
    'of any namespace': [[...shop, watching(web, { any: true })]],
    'of a namespace that is not in the input': [[...shop, watching(db, { matchNames: ['data'] })]],
    'of the namespace that the rest is installed in': [
      [...served, monitor('ServiceMonitor', 'web', web, { matchNames: ['shop'] })],
    ],
    "of the API server's Service": [
      [...served, monitor('ServiceMonitor', 'api', { component: 'apiserver' })],
    ],
    'in a dump with no Services': [
      [...running('web', web), live(monitor('ServiceMonitor', 'web', web))],
    ],
    'of Pods': [[app, monitor('PodMonitor', 'web', web)]],
  });
});

describe('an autoscaler', () => {
  const ofRollout = autoscaler('web', { apiVersion: 'argoproj.io/v1alpha1', kind: 'Rollout' });

  cases({
    'of a Rollout': [[rollout(), ofRollout]],
    'of a Rollout that is not in the dump': [[...running('db', db), live(ofRollout)]],
    'of a Deployment that has become a Rollout': [[rollout(), autoscaler('web')], 'target-missing'],
    'of a Rollout that is still a Deployment': [[app, ofRollout], 'target-missing'],
    'with no workload beside it': [[autoscaler('web')]],
    'in a dump of autoscalers alone': [[live(autoscaler('web'))]],
  });
});

test.each([
  ['other', { role: 'db' }, 'platform/net/policy.yaml', [], ['target-elsewhere']],
  ['other', { role: 'db' }, 'policies/policy.yaml', ['policy-unmatched'], []],
  ['other', { role: 'db' }, 'policy.yaml', ['policy-unmatched'], []],
  ['web-ingress', { app: 'legacy' }, 'platform/net/policy.yaml', ['policy-unmatched'], []],
  ['other', { app: 'wbe' }, 'platform/net/policy.yaml', ['policy-unmatched'], []],
  ['other', { name: 'web' }, 'platform/net/policy.yaml', ['policy-unmatched'], []],
])('a policy %s for %j, alone in %s', (name, labels, file, findings, notes) => {
  const intake = new Intake();
  intake.receive({ value: app, place: { file: 'web.yaml' } });
  intake.receive({ value: policy(name, labels), place: { file } });
  const report = audit(intake);
  const reasonsOf = (list) => list.map(({ reason }) => reason);
  expect([reasonsOf(report.findings), reasonsOf(report.notes)]).toEqual([findings, notes]);
});

describe('beside a role', () => {
  const role = (verb) => ({
    ...custom('rbac.authorization.k8s.io/v1', 'Role', 'hub'),
    rules: [{ resources: ['pods'], verbs: [verb] }],
  });
  const users = policy('users', { app: 'notebook' });

  cases({
    'that creates Pods': [[app, role('create'), users]],
    'that only lists them': [[app, role('list'), users], 'policy-unmatched'],
    'that creates Pods, a typo': [
      [app, role('create'), policy('a', { app: 'wbe' })],
      'policy-unmatched',
    ],
    'that labels Pods': [[app, role('patch'), service('leader', { ...web, active: 'true' })]],
  });
});

test('an operator that does not exist is refused', async () => {
  const podSelector = { matchExpressions: [{ key: 'app', operator: 'in', values: ['web'] }] };
  await expect(reportOn([policy('a', {}, { podSelector })])).rejects.toMatchObject({
    reason: 'bad-operator',
  });
});
