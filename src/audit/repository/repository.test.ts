import { describe, expect, test } from 'vitest';
import { allFindings } from '../audit.ts';
import { asManifests, asYaml, deployment, service, withMetadata } from '../testing/objects.ts';
import { auditFolder, located, notesIn } from '../testing/repository.ts';
import { SECRET } from '../testing/scenes.ts';

const web = { app: 'web' };
const pods = deployment('web', web);
const typo = service('web', { app: 'wbe' });
const FAULT = 'value-differs Service/default/web';
const BROKEN = `apiVersion: v1\nkind: Secret\ndata:\n  a: ${SECRET}\n b: 2\n`;
const brokenIn = ({ broken }) => broken.map(({ reason, place }) => `${reason} ${place?.file}`);

test('what is no manifest is named, and the rest is checked', async () => {
  const report = await auditFolder({
    'app.yaml': [pods, typo],
    'chart/Chart.yaml': 'apiVersion: v2\nname: shop\n',
    'chart/templates/plain.yaml': service('shop', { app: 'shop' }),
    'chart/values.yaml': 'kind: DaemonSet\nreplicas: 2\n',
    'data.json': '{"_id": ObjectId("1")}',
    'empty.yaml': '',
    'helm.yaml': 'apiVersion: v1\nkind: Service\nmetadata:\n  name: {{ .Name }}\n',
    'jinja.yaml': '{% if on %}\napiVersion: v1\nkind: Pod\n{% endif %}\n',
    'sed.yaml': 'apiVersion: v1\nkind: Pod\nmetadata:\n  name: @NAME@\n',
    'scale-patch.yaml': { ...pods, spec: { replicas: 2 } },
  });
  expect([located(report), report.broken]).toEqual([[`${FAULT} app.yaml`], []]);
  expect(notesIn(report)).toEqual({
    'chart/Chart.yaml': 'file-skipped',
    'chart/templates': 'chart-skipped',
    'chart/values.yaml': 'values-skipped',
    'data.json': 'file-skipped',
    'empty.yaml': 'empty-skipped',
    'helm.yaml': 'template-skipped',
    'jinja.yaml': 'template-skipped',
    'scale-patch.yaml': 'patch-skipped',
    'sed.yaml': 'template-skipped',
  });
});

test('a broken manifest is named without its lines, and the rest is checked', async () => {
  const report = await auditFolder({ 'a.yaml': BROKEN, 'b.yaml': [pods, typo] });
  expect([located(report), brokenIn(report)]).toEqual([[`${FAULT} b.yaml`], ['bad-yaml a.yaml']]);
  expect(JSON.stringify([report.broken, report.notes])).not.toContain(SECRET);
});

test('a Service is not blamed for the broken file that holds its Pods', async () => {
  const files = { 'a.yaml': `${asYaml(pods)} x: [\n`, 'b.yaml': service('web', web) };
  const report = await auditFolder(files);
  expect([located(report), notesIn(report)]).toEqual([[], { 'b.yaml': 'unread-pods' }]);
});

test("a chart may make the Pods of its own namespace, but not a rendered file's", async () => {
  const inShop = (object) => withMetadata(object, { namespace: 'shop' });
  const chart = { 'chart/Chart.yaml': 'name: shop\n', 'chart/templates/a.yaml': '{{ . }}' };
  const gateway = inShop(service('gateway', { app: 'gateway' }));
  const apart = await auditFolder({ ...chart, 'lb.yaml': gateway, 'web.yaml': inShop(pods) });
  expect([located(apart), notesIn(apart)['lb.yaml']]).toEqual([[], 'unread-pods']);
  const rendered = await auditFolder({ ...chart, 'all.yaml': [gateway, inShop(pods)] });
  expect(located(rendered)).toEqual(['value-differs Service/shop/gateway all.yaml']);
});

test('a folder with nothing to audit does not pass', async () => {
  const report = await auditFolder({ 'a.yaml': '', 'b.yaml': 'x: 1\n' });
  expect(brokenIn(report)).toEqual(['no-objects undefined']);
});

test('the kinds that no rule reads are counted', async () => {
  const other = (kind, name) => ({ apiVersion: 'v1', kind, metadata: { name } });
  const objects = [pods, other('Secret', 'a'), other('ConfigMap', 'a'), other('Secret', 'b')];
  const { unchecked } = await auditFolder({ 'a.yaml': objects });
  expect([...unchecked]).toEqual([
    ['Secret', 2],
    ['ConfigMap', 1],
  ]);
});

describe('a miswritten object is one finding, and is checked as it was meant', () => {
  test.each([
    ['kind-case', [{ ...pods, kind: 'deployment' }, service('web', web)], 'kind: Deployment\n'],
    [
      'selector-nested',
      [pods, service('web', { matchLabels: web })],
      'spec:\n  selector:\n    app: "web"\n',
    ],
    ['selector-expressions', [pods, service('web', { matchExpressions: [] })], expect.any(String)],
  ])('%s', async (reason, objects, code) => {
    const findings = allFindings(await auditFolder({ 'a.yaml': objects }));
    expect(findings).toMatchObject([{ reason, severity: 'error', code }]);
  });

  test('its annotation silences it', async () => {
    const annotations = { 'matchbook/ignore': 'kind-miswritten' };
    const report = await auditFolder({
      'a.yaml': withMetadata({ ...pods, kind: 'deployment' }, { annotations }),
    });
    expect([located(report), report.silenced]).toEqual([[], 1]);
  });
});

describe('a kustomization', () => {
  const BASE = {
    'base/kustomization.yaml': 'resources: [app.yaml]\n',
    'base/app.yaml': `# The web tier\n${asManifests([service('web', web), pods])}`,
  };
  const WITH_TYPO = { 'app/app.yaml': [pods, typo] };

  test('is audited as it is built, and a finding points at the source', async () => {
    const report = await auditFolder({
      ...BASE,
      'prod/kustomization.yaml':
        'resources: [../base]\nnamespace: prod\npatches: [{ path: p.yaml }]\n',
      'prod/p.yaml': typo,
      'prod/old.yaml': typo,
      'staging/kustomization.yaml': 'resources: [../base]\ncomponents: [../extra]\n',
      'extra/kustomization.yaml': 'kind: Component\nsecretGenerator: [{ name: s, envs: [.env] }]\n',
    });
    expect(report.sets).toEqual(['prod', 'staging']);
    expect(allFindings(report)).toMatchObject([
      { subject: 'Service/prod/web', place: { file: 'base/app.yaml', line: 2 }, sets: ['prod'] },
    ]);
    expect([notesIn(report), report.broken]).toEqual([{ 'prod/old.yaml': 'not-in-build' }, []]);
  });

  test('a patch that it does not apply is no workload, although it has containers', async () => {
    const patch = { ...pods, spec: { template: { spec: { containers: [{ name: 'web' }] } } } };
    const report = await auditFolder({ ...BASE, 'base/old/web.yaml': patch });
    expect(located(report)).toEqual([]);
    expect(notesIn(report)).toEqual({ 'base/old/web.yaml': 'patch-skipped' });
    expect(located(await auditFolder({ ...BASE, 'dispatcher.yaml': patch }))).toEqual([
      'selector-missing Deployment/default/web dispatcher.yaml',
    ]);
  });

  test.each([
    ['is built', ''],
    ['fails', 'transformers: [gone.yaml]\n'],
  ])('a base is not blamed for what its overlay adds, if that %s', async (_, more) => {
    const report = await auditFolder({
      'base/kustomization.yaml': 'resources: [app.yaml]\n',
      'base/app.yaml': deployment('web', undefined, { selector: undefined }),
      'prod/kustomization.yaml': `resources: [../base]\ncommonLabels: { app: web }\n${more}`,
    });
    expect([report.counts.workloads, located(report)]).toEqual([1, []]);
  });

  test.each([
    ['build-remote', `resources: [app.yaml, "https://me:${SECRET}@example.org/x"]\n`],
    ['build-field', 'resources: [app.yaml]\nhelmCharts: [{ name: x }]\n'],
  ])('is built in part after %s', async (cause, text) => {
    const report = await auditFolder({ ...WITH_TYPO, 'app/kustomization.yaml': text });
    expect(report.notes).toMatchObject([{ reason: 'partly-built', facts: { cause } }]);
    expect(located(report)).toEqual([`${FAULT} app/app.yaml`]);
    expect(JSON.stringify(report.notes)).not.toContain(SECRET);
  });

  test.each([
    ['build-missing', 'resources: [../base, gone.yaml]'],
    ['build-outside', 'resources: [../base/app.yaml]'],
    ['build-repeats', 'resources: [../base, ../base]'],
    [
      'build-no-target',
      `resources: [../base]\npatches: [{ patch: '{ apiVersion: v1, kind: Secret, metadata: { name: x }, data: { a: ${SECRET} } }' }]`,
    ],
    ['build-unknown-field', 'resource: [../base]'],
    ['build-invalid', `secretGenerator: [{ name: s, literals: [${SECRET}] }]`],
    ['build-invalid', 'resources: [../prod]'],
  ])('that fails with %s is named, and its base is checked (%#)', async (cause, text) => {
    const report = await auditFolder({ ...BASE, 'prod/kustomization.yaml': text });
    expect(report.notes).toMatchObject([{ reason: 'unbuilt', facts: { cause } }]);
    expect([report.counts.services, report.broken]).toEqual([1, []]);
    expect(JSON.stringify(report.notes)).not.toContain(SECRET);
  });

  test('may be followed by other documents, and reach a patch through a transformer', async () => {
    const report = await auditFolder({
      'kustomization.yaml': '---\n---\nresources: [a.yaml]\ntransformers: [t.yaml]\n---\nx: 1\n',
      'a.yaml': [pods, service('web', web)],
      't.yaml':
        'apiVersion: builtin\nkind: PatchTransformer\nmetadata: { name: t }\npath: more/p.yaml\n',
      'more/p.yaml': typo,
    });
    expect([located(report), report.sets, report.notes]).toEqual([[`${FAULT} a.yaml`], [], []]);
  });

  test('with a broken resource names that file', async () => {
    const files = { ...BASE, 'x/kustomization.yaml': 'resources: [s.yaml]', 'x/s.yaml': BROKEN };
    expect(brokenIn(await auditFolder(files))).toEqual(['bad-yaml x/s.yaml']);
  });

  test("is given to the user's Kustomize only where ours fails", async () => {
    const asked = [];
    async function build(folder) {
      asked.push(folder);
      return [Buffer.from(asManifests([pods, withMetadata(typo, { name: 'x-web' })]))];
    }
    const files = {
      ...BASE,
      ...WITH_TYPO,
      'app/kustomization.yaml': 'resources: [app.yaml]\ngenerators: [g]',
    };
    expect(located(await auditFolder(files, { build }))).toEqual([
      'value-differs Service/default/x-web app/app.yaml',
    ]);
    expect(asked).toEqual(['/repo/app']);
  });

  test('is built although a dashboard makes one of its files too long', async () => {
    const dashboard = `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: d\ndata:\n  d.json: |\n${`    ${'x'.repeat(999)}\n`.repeat(1100)}`;
    const report = await auditFolder({
      'kustomization.yaml': 'resources: [a.yaml]',
      'a.yaml': `${dashboard}---\n${asManifests([typo, pods])}`,
    });
    expect(allFindings(report)).toMatchObject([{ place: { line: 1108 } }]);
  });
});
