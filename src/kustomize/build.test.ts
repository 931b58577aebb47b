// What the real Kustomize prints is in the recordings of conformance/cases/kustomize-*.

import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { kustomize } from './build.ts';
import { OwnError } from './errors.ts';

const WEB = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, envFrom: [{configMapRef: {name: settings}}]}]}
`;

function build(texts, folder = '/') {
  const files = new Map(Object.entries(texts).map(([path, text]) => [`/${path}`, text]));
  const isFolder = (path) =>
    path === '/' || [...files.keys()].some((one) => one.startsWith(`${path}/`));
  return kustomize({ read: (path) => files.get(path), isFolder }, folder);
}

const objectsOf = (texts) => build(texts).objects.map(({ object }) => object);
const withWeb = (fields) => ({
  'web.yaml': WEB,
  'kustomization.yaml': JSON.stringify({ resources: ['web.yaml'], ...fields }),
});

it('tells where each object came from, and what each file was read as', () => {
  const { objects, inputs } = build(
    {
      'base/kustomization.yaml': 'resources: [all.yaml]',
      'base/all.yaml': `apiVersion: v1\nkind: Service\nmetadata: {name: web}\n---\n${WEB}`,
      'prod/more.yaml':
        'apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {replicas: 3}',
      'prod/app.env': 'A=1',
      'prod/kustomization.yaml':
        'resources: [../base]\npatches: [{path: more.yaml}]\nconfigMapGenerator: [{name: a, envs: [app.env]}]',
    },
    'prod',
  );
  expect(objects).toMatchObject([
    { source: { path: '/prod/kustomization.yaml' }, patchedBy: [] },
    { source: { path: '/base/all.yaml', line: 1 }, patchedBy: [] },
    { source: { path: '/base/all.yaml', line: 5 }, patchedBy: ['/prod/more.yaml'] },
  ]);
  expect(Object.fromEntries(inputs)).toEqual({
    '/prod/kustomization.yaml': 'kustomization',
    '/base/kustomization.yaml': 'kustomization',
    '/base/all.yaml': 'resource',
    '/prod/app.env': 'data',
    '/prod/more.yaml': 'patch',
  });
});

it('reads files with a byte order mark and CRLF like clean ones', () => {
  const clean = {
    'web.yaml': `${WEB}---\n${WEB.replace('name: web', 'name: other')}`,
    'app.env': 'A=1\nB=2\n',
    'kustomization.yaml':
      '---\nresources: [web.yaml]\nconfigMapGenerator:\n- {name: settings, envs: [app.env]}\n',
  };
  const saved = Object.entries(clean).map(([path, text]) => [
    path,
    `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  ]);
  expect(objectsOf(Object.fromEntries(saved))).toEqual(objectsOf(clean));
});

it('adds no line break to a block that ends the file without one', () => {
  const text = 'kind: ConfigMap\nmetadata: {name: a}\ndata:\n  a: |\n    one\n  b: |\n    two';
  const [{ data }] = objectsOf({ 'a.yaml': text, 'kustomization.yaml': 'resources: [a.yaml]' });
  expect(data).toEqual({ a: 'one\n', b: 'two' });
});

it('keeps a selector and its template together, and a reference on its object', async () => {
  const word = fc.stringMatching(/^[a-z]{1,6}$/);
  const settings = fc.record({
    pairs: fc.dictionary(word, word),
    namePrefix: word,
    value: fc.string(),
  });
  await fc.assert(
    fc.property(settings, ({ pairs, namePrefix, value }) => {
      const configMapGenerator = [{ name: 'settings', literals: [`a=${value}`] }];
      const [map, { spec }] = objectsOf(
        withWeb({ commonLabels: pairs, namePrefix, configMapGenerator }),
      );
      expect(spec.selector.matchLabels).toEqual({ app: 'web', ...pairs });
      expect(spec.template.metadata.labels).toEqual(spec.selector.matchLabels);
      expect(map.metadata.name).toMatch(new RegExp(`^${namePrefix}settings-\\w{10}$`));
      expect(spec.template.spec.containers[0].envFrom[0].configMapRef.name).toBe(map.metadata.name);
    }),
    { seed: 1, numRuns: 30 },
  );
});

describe('refusals', () => {
  const expectRefusal = (texts, words, folder) => {
    expect(() => build(texts, folder)).toThrow(OwnError);
    expect(() => build(texts, folder)).toThrow(words);
  };

  it.each([
    [
      { resources: ['https://example.test/a.yaml'] },
      'the remote resource https://example.test/a.yaml',
    ],
    [{ components: ['github.com/a/b?ref=v1'] }, 'the remote resource github.com/a/b?ref=v1'],
    [{ helmCharts: [{ name: 'a' }] }, 'the field helmCharts in /kustomization.yaml'],
    [{ transformers: ['web.yaml'] }, 'the transformer Deployment in /web.yaml'],
  ])('names what is not modelled in %j', (fields, words) => expectRefusal(withWeb(fields), words));

  it('refuses to replace a list that is not there', () => {
    const patch = WEB.replace('envFrom:', 'env: [{$patch: replace}, {name: A}], envFrom:');
    expectRefusal(
      withWeb({ patches: [{ patch }] }),
      '$patch in a list that the patch itself brings',
    );
  });

  it('stops bases that double at each level', () => {
    const levels = Array.from({ length: 20 }, (_, at) => [
      `${at}/kustomization.yaml`,
      at === 19 ? 'resources: []' : `resources: [../${at + 1}, ../${at + 1}]`,
    ]);
    expectRefusal(Object.fromEntries(levels), 'over the limit of 2000 files', '0');
  });

  it('stops a long chain of bases', () => {
    const levels = Array.from({ length: 60 }, (_, at) => [
      `${at}/kustomization.yaml`,
      `resources: [../${at + 1}]`,
    ]);
    expectRefusal(Object.fromEntries(levels), 'over the limit of 50 levels', '0');
  });

  it('stops a patch that doubles an object again and again', () => {
    const copies = Array.from({ length: 60 }, (_, at) => ({
      op: 'copy',
      from: '/spec',
      path: `/spec/a${at}`,
    }));
    const start = { op: 'add', path: '/spec/text', value: 'a'.repeat(100_000) };
    const patches = [{ target: {}, patch: JSON.stringify([start, ...copies]) }];
    expectRefusal(withWeb({ patches }), 'steps');
  });
});
