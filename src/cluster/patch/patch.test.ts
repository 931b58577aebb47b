import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Cluster } from '../cluster.ts';
import { POD } from '../kinds/pod.ts';
import { pod, podSpec, workload } from '../testing/manifests.ts';
import { refusal } from '../testing/scene.ts';
import { jsonPatch } from './json-patch.ts';
import { mergePatch } from './merge.ts';
import { strategicPatch } from './strategic.ts';
import { threeWayPatch } from './three-way.ts';

const withContainers = (...containers) => ({ spec: { containers } });
const named = (...names) => withContainers(...names.map((name) => ({ name })));

describe('a merge patch', () => {
  it('merges maps, removes nulls and replaces lists', () => {
    const patched = mergePatch({ a: { b: 1, c: 2 }, list: [1, 2] }, { a: { b: null }, list: [3] });
    expect(patched).toEqual({ a: { c: 2 }, list: [3] });
  });

  it('treats __proto__ as an ordinary key', () => {
    const patched = mergePatch({}, JSON.parse('{"__proto__":{"polluted":1}}'));
    expect(Object.keys(patched)).toEqual(['__proto__']);
    expect(patched.polluted).toBeUndefined();
  });
});

describe('a JSON patch', () => {
  const apply = (...operations) =>
    jsonPatch({ list: [1, 2], map: { 'a/b': 1 } }, operations, () => undefined);

  it.each([
    [{ op: 'add', path: '/list/-', value: 3 }, { list: [1, 2, 3] }],
    [{ op: 'add', path: '/list/0', value: 0 }, { list: [0, 1, 2] }],
    [{ op: 'remove', path: '/list/-1' }, { list: [1] }],
    [{ op: 'replace', path: '/map/a~1b', value: 2 }, { map: { 'a/b': 2 } }],
    [{ op: 'move', from: '/list/0', path: '/list/1' }, { list: [2, 1] }],
    [{ op: 'copy', from: '/list', path: '/other' }, { other: [1, 2] }],
    [{ op: 'test', path: '/list', value: [1, 2] }, { list: [1, 2] }],
  ])('applies %j', (operation, expected) => {
    expect(apply(operation)).toMatchObject(expected);
  });

  it.each([
    { op: 'remove', path: '/map/constructor' },
    { op: 'add', path: '/none/a', value: 1 },
    { op: 'add', path: '/list/3', value: 1 },
    { op: 'test', path: '/list/0', value: 2 },
    { op: 'explode', path: '/list' },
  ])('refuses %j', (operation) => {
    expect(refusal(() => apply(operation)).reason).toBe('Invalid');
  });

  it('is stopped when it doubles the object again and again', () => {
    const cluster = new Cluster();
    cluster.create(pod('p'));
    const bomb = Array.from({ length: 50 }, (_, index) => ({
      op: 'copy',
      from: '/spec',
      path: `/spec/${index}`,
    }));
    expect(refusal(() => cluster.patch('Pod', 'default', 'p', 'json', bomb)).reason).toBe(
      'LimitExceeded',
    );
  });
});

describe('a strategic patch', () => {
  const apply = (target, patch) => strategicPatch(POD.root, target, patch);

  it('merges containers by name, and puts a new one first', () => {
    const live = withContainers({ name: 'c', image: 'a', args: ['x'] });
    expect(apply(live, withContainers({ name: 'c', image: 'b' }))).toEqual(
      withContainers({ name: 'c', image: 'b', args: ['x'] }),
    );
    expect(apply(named('c'), named('log'))).toEqual(named('log', 'c'));
    expect(apply(named('a', 'b', 'c'), named('b'))).toEqual(named('a', 'b', 'c'));
  });

  it('obeys its directives', () => {
    expect(apply(named('a', 'b'), withContainers({ name: 'a', $patch: 'delete' }))).toEqual(
      named('b'),
    );
    expect(apply(named('a'), withContainers({ name: 'b' }, { $patch: 'replace' }))).toEqual(
      named('b'),
    );
    const order = { spec: { '$setElementOrder/containers': [{ name: 'b' }, { name: 'a' }] } };
    expect(apply(named('a', 'b'), order)).toEqual(named('b', 'a'));
    const finalizers = {
      metadata: { finalizers: ['c'], '$deleteFromPrimitiveList/finalizers': ['a'] },
    };
    expect(apply({ metadata: { finalizers: ['a', 'b'] } }, finalizers).metadata).toEqual({
      finalizers: ['c', 'b'],
    });
  });

  it('needs the merge key', () => {
    expect(refusal(() => apply(named('c'), withContainers({ image: 'b' }))).message).toBe(
      'map: map[image:b] does not contain declared merge key: name',
    );
  });
});

describe('the patch of kubectl apply', () => {
  function applyTwice(first, second, meanwhile = {}) {
    const cluster = new Cluster();
    const { kind, metadata } = cluster.create(first);
    const live = cluster.patch(kind, 'default', metadata.name, 'strategic', meanwhile);
    const patch = threeWayPatch(cluster.kinds.of(live), first, second, live);
    return { patch, object: cluster.patch(kind, 'default', metadata.name, 'strategic', patch) };
  }

  it('is empty when only defaults and the labels of others differ', () => {
    const manifest = pod('p', { app: 'web' });
    expect(
      applyTwice(manifest, manifest, { metadata: { labels: { manual: 'yes' } } }).patch,
    ).toEqual({});
  });

  it('removes what the last apply set, and only that', () => {
    const { object } = applyTwice(pod('p', { app: 'web', tier: 'a' }), pod('p', { app: 'web' }), {
      metadata: { labels: { manual: 'yes', app: 'drifted' } },
    });
    expect(object.metadata.labels).toEqual({ app: 'web', manual: 'yes' });
  });

  it('drops the defaulted rollingUpdate on a change to Recreate', () => {
    const { object } = applyTwice(
      workload('Deployment', 'web'),
      workload('Deployment', 'web', { strategy: { type: 'Recreate' } }),
    );
    expect(object.spec.strategy).toEqual({ type: 'Recreate' });
  });

  it('leads from any list of variables to any other', async () => {
    const variable = fc.record(
      { name: fc.constantFrom('A', 'B', 'C', 'D'), value: fc.constantFrom('1', '2') },
      { requiredKeys: ['name'] },
    );
    const variables = fc.uniqueArray(variable, { selector: ({ name }) => name });
    const withVariables = (env) => workload('Deployment', 'web', { pods: podSpec({ env }) });
    await fc.assert(
      fc.property(variables, variables, (first, second) => {
        const { object } = applyTwice(withVariables(first), withVariables(second));
        expect(object.spec.template.spec.containers[0].env ?? []).toEqual(second);
      }),
    );
  });
});
