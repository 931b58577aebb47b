// The structured form, as it arrives: of any shape, in a manifest.

import { ok } from 'node:assert/strict';
import { ApiError } from '../../src/cluster/api-error.ts';
import { Cluster } from '../../src/cluster/cluster.ts';
import { isKind } from '../../src/cluster/readers.ts';
import { matches } from '../../src/selector/match.ts';
import { fromLabelSelector } from '../../src/selector/structured.ts';
import { checkWording, orRefusal } from '../checks/refusals.ts';
import { checkSelector } from '../checks/selectors.ts';
import type { Target } from '../harness/target.ts';
import { editedJson, valueOf } from '../inputs/edited-json.ts';

const labels = { app: 'web', env: 'prod', constructor: 'web' };
const SAMPLES = [
  { matchLabels: labels },
  { matchLabels: { app: 'web' }, matchExpressions: [{ key: 'a.io/b', operator: 'DoesNotExist' }] },
  { matchExpressions: [{ key: 'env', operator: 'In', values: ['prod', 'dev', ''] }] },
  {
    matchExpressions: [
      { key: 'constructor', operator: 'Exists' },
      { key: 'toString', operator: 'NotIn', values: ['api', '1'] },
    ],
  },
];
const template = { metadata: { labels }, spec: { containers: [{ name: 'a', image: 'a' }] } };
const cluster = new Cluster();

export const target: Target = {
  inputs: editedJson(SAMPLES),
  check(input) {
    const spec = { selector: valueOf(input), template };
    const manifest = { apiVersion: 'apps/v1', kind: 'ReplicaSet', metadata: { name: 'a' }, spec };
    const made = orRefusal(ApiError, () => cluster.create(manifest, { dryRun: true }));
    if (made instanceof ApiError) {
      checkWording(made.message, input);
      return 'refused';
    }
    ok(isKind(made, 'ReplicaSet'));
    const selector = fromLabelSelector(made.spec.selector);
    ok(selector.length > 0 && matches(selector, labels));
    checkSelector(selector);
    return 'accepted';
  },
};
