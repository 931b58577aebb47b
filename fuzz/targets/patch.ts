import { deepEqual, equal } from 'node:assert/strict';
import * as fc from 'fast-check';
import { applicationShell } from '../checks/application.ts';
import { checkWording } from '../checks/refusals.ts';
import type { Target } from '../harness/target.ts';
import { argumentsLike } from '../inputs/corpus.ts';
import { editedJson, JSON_SYNTAX, valueOf } from '../inputs/edited-json.ts';
import { editedText } from '../inputs/edited-text.ts';

const CONTAINERS = '/spec/template/spec/containers';
const inPodSpec = (spec: object): object => ({ spec: { template: { spec } } });
/** What no recording has. */
const DIRECTIVES = [
  inPodSpec({ containers: [{ name: 'c', env: [{ name: 'A', $patch: 'delete' }] }] }),
  inPodSpec({
    '$setElementOrder/containers': [{ name: 'c' }],
    containers: [{ $patch: 'replace' }],
  }),
  { spec: { strategy: { $retainKeys: ['type'], type: 'Recreate' } } },
  { metadata: { '$deleteFromPrimitiveList/finalizers': ['a/b'], labels: { app: null } } },
  [{ op: 'copy', from: `${CONTAINERS}/0/env/0`, path: `${CONTAINERS}/0/env/-` }],
  [{ op: 'move', from: '/metadata/labels/app', path: '/metadata/labels/a~1b' }],
  [{ op: 'add', path: '/metadata/labels/constructor', value: 'a' }],
  [{ op: 'test', path: '/spec/replicas', value: 1 }],
];
const samples = [
  ...argumentsLike(/\n-p[=\n](.*)/),
  ...DIRECTIVES.map((one) => JSON.stringify(one)),
];
const pieces = [...JSON_SYNTAX.pieces, '/__proto__/a', '/constructor/prototype/a', '/-', '~0', '/'];

const shell = applicationShell({ limits: { events: 0 } });
const { cluster } = shell;
const stored = structuredClone(cluster.get('Deployment', 'default', 'web'));
const { revision } = cluster;

function typeFor(patch: string): string {
  if (patch.startsWith('[')) return 'json';
  return patch.length % 3 === 0 ? 'merge' : 'strategic';
}

export const target: Target = {
  inputs: fc.oneof(
    editedJson(samples.map(valueOf).filter(Boolean)),
    editedText({ ...JSON_SYNTAX, pieces, samples }),
  ),
  async check(patch) {
    const flags = `--dry-run=server --type=${typeFor(patch)} --patch-file=patch`;
    shell.writeFile('patch', patch);
    const { stdout, stderr, exit } = await shell.run(`kubectl patch deployment/web ${flags}`);
    checkWording(stdout + stderr, patch);
    equal(cluster.revision, revision);
    deepEqual(cluster.get('Deployment', 'default', 'web'), stored);
    return exit === 0 ? 'accepted' : 'refused';
  },
};
