import { describe, expect, test, vi } from 'vitest';
import { pathOf } from './entries.ts';
import { AUDIT_LIMITS } from './limits.ts';
import { deployment, inBrief, live, pod, reportOn, running } from './testing/objects.ts';
import { service, withMetadata, workload } from './testing/objects.ts';
import { SCENES } from './testing/scenes.ts';

const web = { app: 'web' };
const app = [deployment('web', web), service('web', web)];
const custom = (kind, name) => ({ apiVersion: 'example.com/v1', kind, metadata: { name } });
const terminating = (object) => withMetadata(object, { deletionTimestamp: '2026-01-01T00:00:00Z' });
const reasonsOf = ({ notes }) => notes.map(({ reason }) => reason);

test.each(Object.entries(SCENES))('finds %s', async (reason, { objects, found, facts }) => {
  const [severity, rule, subject] = found;
  const findings = (await reportOn(objects)).findings.filter((one) => one.rule === rule);
  expect(findings).toMatchObject([{ reason, severity, facts }]);
  expect(pathOf(findings[0].subject)).toBe(subject);
});

describe('finds nothing wrong with', () => {
  const node = (name) => ({ apiVersion: 'v1', kind: 'Node', metadata: { name } });
  const cronJob = live(workload('CronJob', 'report', web));
  const jobs = ['report-29000001', 'report-29000002'].map((name) =>
    live(workload('Job', name, web), cronJob),
  );
  const jobPods = jobs.map((job) => live(pod(`${job.metadata.name}-x`, web), job));
  const rollout = { ...deployment('web', web), ...custom('Rollout', 'web') };
  const byPodName = (name) => service(name, { 'statefulset.kubernetes.io/pod-name': name });

  test.each(
    Object.entries({
      'a Deployment in mid-rollout': [...running('web', web), ...running('web', web, 'b'), app[1]],
      'a CronJob with two Jobs': [cronJob, ...jobs, ...jobPods, app[1]],
      "a CronJob's Pods, when no Job is listed": [...jobPods, app[1]],
      'a finished Pod': [...app, pod('done', web, { phase: 'Succeeded' })],
      'a Service of bare Pods': [app[1], pod('a', web), pod('b', web)],
      'static Pods on two nodes': [
        app[1],
        live(pod('a', web), node('one')),
        live(pod('b', web), node('two')),
      ],
      "an operator's Pods": [app[1], live(pod('a', web), custom('StatefulSet', 'db'))],
      "a custom resource's template": [app[1], rollout],
      'a custom resource that is called Service': [
        { ...service('web', web), ...custom('Service', 'web') },
      ],
      'a stray in another namespace': [...app, withMetadata(pod('a', web), { namespace: 'x' })],
      'Services that pick no Pods': [
        service('a', undefined),
        service('b', {}),
        service('c', web, { type: 'ExternalName' }),
      ],
      'a workload at zero': [deployment('web', web, { replicas: 0 }), app[1]],
      'a Service for one Pod of one of two StatefulSets': [
        workload('StatefulSet', 'db', { app: 'db' }),
        workload('StatefulSet', 'queue', { app: 'queue' }),
        byPodName('db-0'),
      ],
      'a Service for one hash': [
        deployment('a', { app: 'a' }),
        deployment('b', { app: 'b' }),
        service('pinned', { 'pod-template-hash': 'abc' }),
      ],
      "a Service for a Job's name": [workload('Job', 'a', web), service('a', { 'job-name': 'a' })],
      'a terminating Pod beside a ReplicaSet': [
        workload('ReplicaSet', 'web', web),
        terminating(pod('a', web)),
      ],
      'a Pod beside a ReplicaSet that is being deleted': [
        terminating(workload('ReplicaSet', 'web', web)),
        pod('a', web),
      ],
      'a plain version in a selector': [deployment('web', { ...web, version: 'v1' })],
      'a chart label outside the selector': [
        deployment('web', { ...web, chart: 'web-1' }, { selector: { matchLabels: web } }),
      ],
      'the host network under another policy': [
        deployment('web', web, { podSpec: { hostNetwork: true, dnsPolicy: 'Default' } }),
      ],
      "a ReplicationController's default selector": [
        workload('ReplicationController', 'web', web, { selector: undefined }),
      ],
    }),
  )('%s', async (_name, objects) => {
    expect(inBrief(await reportOn(objects))).toEqual([]);
  });
});

test("an operator's Pod beside a Deployment's is a second workload, not a stray", async () => {
  const report = await reportOn([...app, live(pod('a', web), custom('Cluster', 'db'))]);
  expect(inBrief(report)).toEqual(['service-spans-workloads Service/default/web']);
});

test('a Pod whose owner is gone counts under its likely Deployment', async () => {
  const lost = running('web', web, 'old')[2];
  const report = await reportOn([...running('web', web), lost, app[1]]);
  expect(inBrief(report)).toEqual(['owner-gone Pod/default/web-old-x']);
});

test('an owner that was made again under the same name is still gone', async () => {
  const [top, set, own] = running('web', web);
  const report = await reportOn([top, withMetadata(set, { uid: 'new' }), own]);
  expect(inBrief(report)).toEqual(['owner-gone Pod/default/web-abc-x']);
});

test('an old ReplicaSet at zero does not hide that a Service selects nothing', async () => {
  const [top, set, own] = running('web', web);
  const old = live(workload('ReplicaSet', 'web-old', { ...web, v: '1' }, { replicas: 0 }), top);
  const report = await reportOn([top, set, own, old, live(service('web', { v: '1' }))]);
  expect(inBrief(report)).toEqual(['service-selects-nothing Service/default/web']);
});

test('a cycle of owners ends', async () => {
  const [first, second] = ['a', 'b'].map((name) => workload('ReplicaSet', name, { name }));
  expect(inBrief(await reportOn([live(first, second), live(second, first)]))).toEqual([]);
});

test('many copies of one selector are counted, and only a few are named', async () => {
  const copies = Array.from({ length: 300 }, (_, index) => deployment(`d${index}`, web));
  const { findings } = await reportOn(copies);
  expect(findings).toHaveLength(300);
  expect(findings[0].facts.workloads).toEqual({
    names: [1, 2, 3, 4, 5].map((index) => `Deployment d${index}`),
    total: 299,
  });
});

test('selectors that match too much between them are refused', async () => {
  using limit = vi.spyOn(AUDIT_LIMITS, 'matches', 'get');
  limit.mockReturnValue(30 * 30);
  const tangled = Array.from({ length: 31 }, (_, index) => {
    const matchExpressions = [{ key: `k${index}`, operator: 'DoesNotExist' }];
    return deployment(`d${index}`, web, { selector: { matchExpressions } });
  });
  expect((await reportOn(tangled.slice(1))).findings).toHaveLength(30);
  await expect(reportOn(tangled)).rejects.toMatchObject({ reason: 'too-many-matches' });
});

describe('a partial dump gives notes, not findings', () => {
  const idle = live(service('idle', { app: 'idle' }));
  const [top, set, own] = running('web', web);

  test.each([
    ['Services alone', [idle], ['no-pods', 'services-unchecked']],
    ['Services and Deployments', [idle, top], ['no-pods', 'services-unchecked']],
    ['Services and Pods', [idle, own], ['kind-not-listed', 'services-unchecked']],
    [
      'Pods of two revisions',
      [own, running('web', web, 'b')[2], live(app[1])],
      ['kind-not-listed'],
    ],
    ['no ReplicaSets', [top, own, live(app[1])], ['kind-not-listed']],
    ['no Deployments', [set, own, live(app[1])], ['kind-not-listed']],
  ])('%s', async (_name, objects, notes) => {
    const report = await reportOn(objects);
    expect(inBrief(report)).toEqual([]);
    expect(reasonsOf(report)).toEqual(notes);
  });

  test('unless a slip of letter case is in plain sight', async () => {
    const report = await reportOn([own, live(service('web', { app: 'Web' }))]);
    expect(inBrief(report)).toEqual(['service-selects-nothing Service/default/web']);
  });

  test('a Service whose slices list endpoints selects something', async () => {
    const slice = live({
      apiVersion: 'discovery.k8s.io/v1',
      kind: 'EndpointSlice',
      metadata: { name: 'idle-x', labels: { 'kubernetes.io/service-name': 'idle' } },
      endpoints: [{ addresses: ['10.0.0.1'], targetRef: { kind: 'Pod', name: 'unlisted' } }],
    });
    expect(inBrief(await reportOn([top, set, own, idle]))).toHaveLength(1);
    expect(inBrief(await reportOn([top, set, own, idle, slice]))).toEqual([]);
    const manifest = service('idle', { app: 'idle' });
    expect(inBrief(await reportOn([top, set, own, idle, slice, manifest]))).toHaveLength(1);
  });
});

describe('silencing', () => {
  const { objects } = SCENES['spans-job'];
  const annotated = (rules) => [
    ...objects.filter(({ kind }) => kind !== 'Service'),
    withMetadata(app[1], { annotations: { 'matchbook/ignore': rules } }),
  ];

  test('an annotation silences the rules that it names, on its own object', async () => {
    const report = await reportOn(annotated('overlapping-selectors, service-spans-workloads'));
    expect(inBrief(report)).toEqual(['overlapping-selectors Deployment/default/web']);
    expect(report.silenced).toBe(1);
  });

  test('a misspelt rule is noted', async () => {
    const report = await reportOn(annotated('spans'));
    expect([report.silenced, reasonsOf(report)]).toEqual([0, ['unknown-rule']]);
  });

  test.each([
    [{ rule: 'overlapping-selectors' }, 1],
    [{ subject: 'Service/default/web' }, 1],
    [{ rule: 'overlapping-selectors', subject: 'Service/default/web' }, 0],
  ])('%j silences %i', async (exemption, count) => {
    expect((await reportOn(objects, [exemption])).silenced).toBe(count);
  });
});
