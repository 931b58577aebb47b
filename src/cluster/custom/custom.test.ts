// Messages and tables are held to a real cluster by conformance/cases/custom-*.
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { refusal, Scene } from '../testing/scene.ts';
import { conform } from './conform.ts';

function definition(spec, { group = 'example.com', kind = 'Widget', ...rest } = {}) {
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec } } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: {
      name: `widgets.${group}`,
      annotations: { 'api-approved.kubernetes.io': 'unapproved' },
    },
    spec: {
      group,
      scope: 'Namespaced',
      names: { plural: 'widgets', kind },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
      ...rest,
    },
  };
}

const widget = (spec) => ({
  apiVersion: 'example.com/v1',
  kind: 'Widget',
  metadata: { name: 'a' },
  spec,
});
const TEXT = { type: 'string' };
const webhook = { clientConfig: { url: 'https://example.com' }, conversionReviewVersions: ['v1'] };

it.each([
  [definition(TEXT), []],
  [definition({ ...TEXT, 'x-kubernetes-validations': [{ rule: 'false' }] }), ['rules-not-checked']],
  [definition({ ...TEXT, format: 'isbn' }), ['rules-not-checked']],
  [definition(TEXT, { conversion: { strategy: 'Webhook', webhook } }), ['conversion-not-called']],
])('notes what is left out, for a definition and for its objects (%#)', (manifest, notes) => {
  const scene = new Scene();
  scene.create(manifest);
  expect(scene.noted()).toEqual(notes);
  scene.create(widget('text'));
  expect(scene.noted()).toEqual(notes);
});

it('leaves a built-in kind alone when a definition under k8s.io takes its name', () => {
  const scene = new Scene();
  scene.create(definition(TEXT, { group: 'other.k8s.io', kind: 'Service' }));
  expect(scene.noted()).toEqual(['kind-not-modelled']);
  scene.delete('CustomResourceDefinition', 'widgets.other.k8s.io');
  expect(scene.names('CustomResourceDefinition')).toEqual([]);
  expect(scene.names('Service')).toEqual(['kubernetes']);
});

it('refuses defaults that multiply past the limit on an object', () => {
  let schema = { type: 'object' };
  for (let depth = 0; depth < 7; depth++) {
    const inner = { type: 'array', items: schema, default: Array.from({ length: 20 }, () => ({})) };
    schema = { type: 'object', properties: { inner } };
  }
  expect(refusal(() => new Scene().create(definition(schema))).reason).toBe('LimitExceeded');
});

it('gives a value a shape that a second pass leaves as it is', async () => {
  const key = fc.constantFrom('a', 'b', 'constructor');
  const { schema, value } = fc.letrec((tie) => ({
    schema: fc.record(
      {
        nullable: fc.boolean(),
        default: fc.constantFrom(1, {}, []),
        items: fc.oneof({ maxDepth: 2 }, fc.constant({}), tie('schema')),
        properties: fc.oneof({ maxDepth: 2 }, fc.constant({}), fc.dictionary(key, tie('schema'))),
        'x-kubernetes-preserve-unknown-fields': fc.constant(true),
      },
      { requiredKeys: [] },
    ),
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 1),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(key, tie('value')),
    ),
  }));
  const isSettled = (given, shape) => {
    const { object } = conform(given, shape);
    expect(conform(object, shape)).toEqual({ object, unknownFields: [] });
  };
  await fc.assert(fc.property(value, schema, isSettled), { seed: 1, numRuns: 300 });
});
