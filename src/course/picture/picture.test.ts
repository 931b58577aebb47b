import { expect, test } from 'vitest';
import { sessionOf } from '../testing/session.ts';
import { drawPicture } from './draw.ts';
import { explainPod } from './explain-pod.ts';

const objectsOf = async (...args) => (await sessionOf(...args)).journal.objectsAt();

/** Each row as its depth in the tree, its kind and state, and how the rails meet it. */
function sketch({ rows }) {
  return rows.map(({ card, tree, rails }) => {
    const words = [card.grouped, card.kind, card.state, ...rails.map((rail) => rail.joint)];
    return '  '.repeat(tree.length) + words.filter(Boolean).join(' ');
  });
}

test('a stray stands outside the tree and on the rail', async () => {
  expect(sketch(drawPicture(await objectsOf('debug-pod')))).toEqual([
    'Service source',
    'Deployment',
    '  ReplicaSet',
    '    Pod ready ready',
    '    Pod ready ready',
    'Pod ready ready',
  ]);
});

test('Pods whose owner is deleted hang from a stand-in', async () => {
  const objects = await objectsOf('debug-pod', 'kubectl delete deployment web');
  expect(sketch(drawPicture(objects))).toEqual([
    'Service source',
    'ReplicaSet gone',
    '  Pod terminating unready',
    '  Pod terminating unready',
    'Pod ready ready',
  ]);
});

test('a crowd is grouped, but for a Pod that is kept apart', async () => {
  const objects = await objectsOf('crowd');
  const { uid } = objects.findLast((object) => object.kind === 'Pod').metadata;
  expect(sketch(drawPicture(objects)).slice(3)).toEqual(['    120 Pod ready ready']);
  expect(sketch(drawPicture(objects, (card) => card.uid === uid)).slice(3)).toEqual([
    '    119 Pod ready ready',
    '    Pod ready ready',
  ]);
});

test('Services that do not overlap share a lane, and those that do have one each', async () => {
  const apart = ['a', 'b'].flatMap((name) => [
    `kubectl create deployment ${name} --image=nginx`,
    `kubectl expose deployment ${name} --port=80`,
  ]);
  const overlapping = [...apart, 'kubectl expose deployment a --port=80 --name=again'];
  const lanes = async (lines) =>
    drawPicture(await objectsOf('empty-cluster', ...lines)).rows[0].rails.length;
  expect([await lanes(apart), await lanes(overlapping)]).toEqual([1, 2]);
});

test('owners that own each other are drawn once each', async () => {
  const [first, second] = (await objectsOf('shared-labels')).filter(
    ({ kind }) => kind === 'Deployment',
  );
  const ownedBy = (object, { kind, metadata: { name, uid } }) => ({
    ...object,
    metadata: { ...object.metadata, ownerReferences: [{ kind, name, uid, controller: true }] },
  });
  const { rows } = drawPicture([ownedBy(first, second), ownedBy(second, first)]);
  expect(rows.map(({ card }) => card.name).sort()).toEqual(['blue', 'green']);
});

test('each selector says why it takes or leaves a Pod', async () => {
  const outcomes = (objects, prefix) => {
    const pod = objects.find(
      ({ kind, metadata }) => kind === 'Pod' && metadata.name.startsWith(prefix),
    );
    return explainPod(objects, pod.metadata.uid)
      .opinions.map(({ kind, outcome }) => `${kind} ${outcome}`)
      .sort();
  };
  expect(outcomes(await objectsOf('debug-pod'), 'debug')).toEqual([
    'ReplicaSet selector-mismatch',
    'Service endpoint',
  ]);
  expect(outcomes(await objectsOf('shared-labels'), 'green')).toEqual([
    'ReplicaSet keep',
    'ReplicaSet other-controller',
  ]);
  expect(outcomes(await objectsOf('stateful-names', 'kubectl apply -f pod.yaml'), 'stray')).toEqual(
    ['Service endpoint', 'StatefulSet name-mismatch'],
  );
});
