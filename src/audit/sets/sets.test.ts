import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allFindings } from '../audit.ts';
import { autoscaler } from '../testing/attachments.ts';
import { deployment, live, pod, running, service } from '../testing/objects.ts';
import { withMetadata, workload } from '../testing/objects.ts';
import { auditFolder, located, notesIn } from '../testing/repository.ts';

const web = { app: 'web' };
const app = (name, labels = { app: name }) => [deployment(name, labels), service(name, labels)];
const [webPods, webService] = app('web');
const typo = service('web', { app: 'wbe' });
const migration = workload('Job', 'migrate', web);
const inNamespace = (namespace, objects) => objects.map((one) => withMetadata(one, { namespace }));
const findingsIn = async (files, options) => located(await auditFolder(files, options));

describe('alternatives', () => {
  test.each([
    ['prod', 'staging'],
    ['staging', 'prod'],
  ])('a fault in %s is not hidden by %s', async (wrong, right) => {
    const files = { [`${wrong}/a.yaml`]: [webPods, typo], [`${right}/a.yaml`]: app('web') };
    expect(await findingsIn(files)).toEqual([`value-differs Service/default/web ${wrong}/a.yaml`]);
  });

  test('what staging has is no excuse for prod', async () => {
    const files = {
      'staging/web.yaml': app('web'),
      'staging/api.yaml': app('api'),
      'prod/web.yaml': app('web'),
      'prod/api.yaml': service('api', { app: 'api' }),
    };
    expect(await findingsIn(files)).toEqual(['value-differs Service/default/api prod/api.yaml']);
  });

  test('each is audited with what they share', async () => {
    const report = await auditFolder({
      'network/service.yaml': webService,
      'envs/staging/web.yaml': webPods,
      'envs/prod/web.yaml': deployment('web', { app: 'wbe' }),
    });
    expect(allFindings(report)).toMatchObject([{ reason: 'value-differs', sets: ['envs/prod'] }]);
  });

  test('a shared object may be meant for only one of them', async () => {
    const files = {
      'common/debug.yaml': service('debug', { app: 'debug' }),
      'staging/a.yaml': [...app('web'), deployment('debug', { app: 'debug' })],
      'prod/a.yaml': app('web'),
    };
    expect(await findingsIn(files)).toEqual([]);
  });

  test('the same finding is reported once, and says where', async () => {
    const files = ['dev', 'prod', 'qa'].map((name) => [`${name}/a.yaml`, [webPods, typo]]);
    expect(allFindings(await auditFolder(Object.fromEntries(files)))).toMatchObject([
      {
        place: { file: 'dev/a.yaml' },
        sets: ['dev', 'prod', 'qa'],
        alsoAt: [{ file: 'prod/a.yaml' }, { file: 'qa/a.yaml' }],
      },
    ]);
  });

  test('folders that divide one application stay together', async () => {
    const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } };
    const report = await auditFolder({
      'deployments/web.yaml': [namespace, webPods],
      'services/web.yaml': [namespace, webService],
      'jobs/migrate.yaml': migration,
    });
    expect(report.sets).toEqual([]);
    expect(located(report)).toContain('spans-job Service/default/web services/web.yaml');
  });

  test('environments of the same name go together across folders', async () => {
    const files = ['prod', 'staging'].flatMap((env) => [
      [`deployments/${env}/web.yaml`, deployment('web', { ...web, env })],
      [`services/web-${env}.yaml`, service('web', { ...web, env: 'staging' })],
    ]);
    expect(await findingsIn(Object.fromEntries(files))).toEqual([
      'value-differs Service/default/web services/web-prod.yaml',
    ]);
  });

  test('a bundle is one alternative, and its parts together are another', async () => {
    const report = await auditFolder({
      'install.yaml': app('web'),
      'install-ha.yaml': app('web'),
      'deployment.yaml': webPods,
      'service.yaml': typo,
    });
    expect(report.sets).toEqual([
      'deployment.yaml + service.yaml',
      'install-ha.yaml',
      'install.yaml',
    ]);
    expect(located(report)).toEqual(['value-differs Service/default/web service.yaml']);
  });

  test('the many parts of a bundle are not taken for examples', async () => {
    const parts = [...app('web'), ...app('db'), deployment('twin', web)];
    const files = parts.map((one) => [`${one.kind}-${one.metadata.name}.yaml`, one]);
    const report = await auditFolder({ ...Object.fromEntries(files), 'all.yaml': parts });
    expect(report.findings.map(({ sets }) => sets.length)).toEqual([2, 2, 2]);
  });

  test('a Deployment and a DaemonSet of one name are alternatives', async () => {
    const files = {
      'a.yaml': webPods,
      'b.yaml': workload('DaemonSet', 'web', web),
      'c.yaml': webService,
    };
    expect(await auditFolder(files)).toMatchObject({ sets: ['a.yaml', 'b.yaml'], findings: [] });
  });

  test('independent groups add up, and do not multiply', async () => {
    const files = Array.from({ length: 30 }, (_, at) => `app${at}`).flatMap((name) =>
      ['x', 'y'].map((flavour) => [`${name}/${name}${flavour}${name}/a.yaml`, app(name)]),
    );
    const report = await auditFolder(Object.fromEntries(files));
    expect([report.sets.length, report.findings]).toEqual([60, []]);
  });

  test('examples are not compared with one another, and each is still checked', async () => {
    const files = {
      'examples/one/a.yaml': app('one', web),
      'examples/two/a.yaml': app('two', web),
      'examples/pod/a.yaml': pod('bare', web),
      'examples/lone/a.yaml': service('lone', { app: 'mine' }),
      'examples/wrong/pods.yaml': deployment('shop', { app: 'shop' }),
      'examples/wrong/service.yaml': service('front', { app: 'shpo' }),
    };
    expect(await findingsIn(files)).toEqual([
      'value-differs Service/default/front examples/wrong/service.yaml',
    ]);
  });

  test('an application beside alternatives is not compared with them', async () => {
    const files = { 'a/a.yaml': app('web'), 'b/a.yaml': app('web'), 'c/a.yaml': app('c', web) };
    expect(await findingsIn(files)).toEqual([]);
  });

  test('nor are many folders of workloads, or two files of an example', async () => {
    const files = {
      'a/a.yaml': app('web'),
      'b/a.yaml': app('web'),
      ...Object.fromEntries(
        ['c', 'd', 'e'].map((name) => [`${name}/a.yaml`, deployment(name, web)]),
      ),
      'examples/x/one.yaml': deployment('one', web),
      'examples/x/two.yaml': deployment('two', { ...web, tier: 'back' }),
    };
    expect(await findingsIn(files)).toEqual([]);
  });

  test('nor is a lone Pod among lessons that reuse the name of a Service', async () => {
    const lessons = ['a', 'b', 'c'].map((name) => [
      `${name}/app.yaml`,
      [deployment(name, web), webService],
    ]);
    const files = { ...Object.fromEntries(lessons), 'd/pod.yaml': pod('p', web) };
    expect(await findingsIn(files)).toEqual([]);
  });

  test('but environments share it, however many they are', async () => {
    const environments = ['a', 'b', 'c', 'd'].map((name) => [`${name}/app.yaml`, app('web')]);
    const files = { ...Object.fromEntries(environments), 'jobs/pod.yaml': pod('p', web) };
    expect(await findingsIn(files)).toContain('stray Service/default/web a/app.yaml');
  });

  test('a shared autoscaler with the wrong group is not also said to have no target', async () => {
    const files = {
      'scaling/api.yaml': autoscaler('api', { apiVersion: 'extensions/v1beta1' }),
      'large/a.yaml': [...app('web'), ...app('api')],
      'small/a.yaml': app('web'),
    };
    expect(await findingsIn(files)).toEqual([
      'target-group HorizontalPodAutoscaler/default/api scaling/api.yaml',
    ]);
  });

  test("a dump's files stay together, wherever they are", async () => {
    const files = [...running('web', web), live(webService)].map((one) => [
      `testdata/${one.kind}.yaml`,
      one,
    ]);
    expect(await auditFolder(Object.fromEntries(files))).toMatchObject({ sets: [], findings: [] });
  });
});

test('the order of files never changes the report, and no fault of one file is lost', async () => {
  const name = fc.constantFrom('web', 'api', 'db');
  const make = fc.constantFrom(deployment, service, pod);
  const object = fc
    .tuple(make, name, name, fc.constantFrom(undefined, 'shop', 'team'))
    .map(([made, own, label, namespace]) => withMetadata(made(own, { app: label }), { namespace }));
  const folder = fc.constantFrom('prod/', 'staging/', 'common/', 'examples/', 'a/');
  const path = fc
    .tuple(fc.array(folder, { maxLength: 3 }), name)
    .map(([folders, file]) => `${folders.join('')}${file}.yaml`);
  const files = fc.uniqueArray(fc.tuple(path, fc.array(object, { minLength: 1, maxLength: 3 })), {
    minLength: 2,
    maxLength: 12,
    selector: ([key]) => key,
  });
  const twoOrders = files.chain((all) =>
    fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
  );
  const faulty = deployment('faulty', web, { selector: {} });

  const property = fc.asyncProperty(twoOrders, async (orders) => {
    const [first, second] = await Array.fromAsync(orders, async (order) => {
      const planted = order.map(([key, objects]) => [
        key,
        [...objects, withMetadata(faulty, { name: key })],
      ]);
      const plain = await auditFolder(Object.fromEntries(order));
      const marked = allFindings(await auditFolder(Object.fromEntries(planted)));
      expect(marked.filter(({ reason }) => reason === 'selector-missing')).toHaveLength(
        order.length,
      );
      return [allFindings(plain), plain.notes, plain.sets];
    });
    expect(second).toEqual(first);
  });
  await fc.assert(property, { numRuns: 60, seed: 20 });
});

describe('an object with no namespace', () => {
  test('goes where the others are, and is still called default', async () => {
    const shop = inNamespace('shop', [webPods]);
    expect(await findingsIn({ 'a.yaml': [...shop, webService] })).toEqual([]);
    expect(await findingsIn({ 'a.yaml': [...shop, typo] })).toEqual([
      'value-differs Service/default/web a.yaml',
    ]);
  });

  test('is checked in each environment', async () => {
    const files = {
      'service.yaml': webService,
      'staging/a.yaml': inNamespace('staging', [webPods]),
      'prod/a.yaml': inNamespace('prod', [deployment('web', { app: 'wbe' })]),
    };
    expect(await findingsIn(files)).toEqual(['value-differs Service/default/web service.yaml']);
  });

  test('may go where a monitor looks for it', async () => {
    const monitor = {
      apiVersion: 'monitoring.coreos.com/v1',
      kind: 'ServiceMonitor',
      metadata: { name: 'watch', namespace: 'monitoring' },
      spec: { selector: { matchLabels: web }, namespaceSelector: { matchNames: ['shop'] } },
    };
    const objects = [webPods, withMetadata(webService, { labels: web }), monitor];
    expect(await findingsIn({ 'a.yaml': objects })).toEqual([]);
  });

  test('goes to the namespace that is given', async () => {
    const files = { 'a.yaml': [...inNamespace('shop', [webPods]), webService] };
    expect(await findingsIn(files, { namespace: 'shop' })).toEqual([]);
    expect(await findingsIn(files, { namespace: 'team' })).toEqual([
      'other-namespace Service/team/web a.yaml',
    ]);
  });
});

describe('Pods that the input cannot show', () => {
  const custom = (apiVersion, kind, name, spec) => ({ apiVersion, kind, metadata: { name }, spec });
  const front = (selector) => service('front', selector);

  test.each([
    [
      'operator-pods',
      [
        custom('x.io/v1', 'Pager', 'main', { podLabels: { app: 'pager' } }),
        front({ app: 'pager' }),
      ],
    ],
    ['operator-pods', [custom('db.x.io/v1', 'Cluster', 'main'), front({ 'x.io/role': 'primary' })]],
    ['operator-pods', [custom('x.io/v1', 'Redis', 'cache'), front({ app: 'cache' })]],
    [
      'operator-pods',
      [
        custom('x.io/v1', 'Rollout', 'r', {
          ...deployment('r', { app: 'r' }).spec,
          steps: [{ labels: { app: 'try' } }],
        }),
        front({ app: 'try' }),
      ],
    ],
    ['system-pods', inNamespace('kube-system', [front({ 'k8s-app': 'kube-dns' })])],
    [
      'elected-role',
      [workload('StatefulSet', 'db', { app: 'db' }), service('db', { app: 'db', role: 'primary' })],
    ],
    [
      'elected-role',
      [workload('StatefulSet', 'db', { app: 'db' }), front({ app: 'db', 'broker-id': '0' })],
    ],
    ['outside-pods', [front({ 'x.io/cluster': 'main' })]],
    ['outside-pods', [front({ app: 'grafana', release: 'metrics' })]],
    ['placeholder', [front({ app: '${APP}' })]],
  ])('get the note %s (%#)', async (note, objects) => {
    const report = await auditFolder({ 'a.yaml': [...app('web'), ...objects] });
    expect([located(report), notesIn(report)]).toEqual([[], { 'a.yaml': note }]);
  });

  test.each([
    custom('cert-manager.io/v1', 'Certificate', 'site'),
    custom('x.io/v1', 'Redis', 'cache', { selector: { matchLabels: { app: 'site' } } }),
  ])('a $kind does not excuse a slip', async (resource) => {
    const files = { 'a.yaml': [webPods, resource, front({ app: 'site' })] };
    expect(await findingsIn(files)).toEqual(['value-differs Service/default/front a.yaml']);
  });

  test('a Service beside nothing but a custom resource gets a note, but not one alone', async () => {
    const api = front({ component: 'kube-apiserver' });
    const report = await auditFolder({ 'a.yaml': [api, custom('x.io/v1', 'Release', 'net')] });
    expect([located(report), notesIn(report)]).toEqual([[], { 'a.yaml': 'outside-pods' }]);
    expect(await findingsIn({ 'a.yaml': api })).toHaveLength(1);
  });

  test('kube-system does not excuse a slip', async () => {
    const files = { 'a.yaml': inNamespace('kube-system', [webPods, front({ app: 'wbe' })]) };
    expect(await findingsIn(files)).toEqual(['value-differs Service/kube-system/front a.yaml']);
  });

  test("a chart's test Pod is no stray, but that of another hook is", async () => {
    const hooked = (hook) => withMetadata(pod('p', web), { annotations: { 'helm.sh/hook': hook } });
    expect(await findingsIn({ 'a.yaml': [...app('web'), hooked('test-success')] })).toEqual([]);
    expect(await findingsIn({ 'a.yaml': [...app('web'), hooked('post-install')] })).toHaveLength(1);
  });
});

test("a chart's name with no version is not volatile", async () => {
  expect(await findingsIn({ 'a.yaml': deployment('web', { chart: 'web-helm' }) })).toEqual([]);
});

test('a canary is only information', async () => {
  const releases = ['v1', 'v2'].map((version) => deployment(version, { ...web, version }));
  const { findings } = await auditFolder({ 'a.yaml': [...releases, webService] });
  expect(findings).toMatchObject([{ reason: 'spans-workloads', severity: 'info' }]);
});
