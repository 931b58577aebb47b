import { expect, test } from 'vitest';
import { byWalkOrName } from '../../cluster/ownership/find-pods.ts';
import { readCatalogue } from '../messages/read-catalogue.ts';
import { sessionOf } from '../testing/session.ts';
import { buildTimeline } from './timeline.ts';

const sentences = readCatalogue('en', 'decisions');
const PLAIN = {
  historyLimit: 0,
  strategy: 'RollingUpdate',
  graceSeconds: 30,
  twin: false,
  secondRelease: false,
  adopted: false,
};

/** The kinds of error that the methods make anywhere along the rollout. */
async function errors(settings) {
  const answers = (await buildTimeline({ ...PLAIN, ...settings }, sentences)).frames.flatMap(
    (frame) => frame.answers,
  );
  const found = answers.flatMap(({ method, missed, claimed }) => [
    ...(missed.length > 0 ? [`${method} misses`] : []),
    ...(claimed.length > 0 ? [`${method} claims`] : []),
  ]);
  return [...new Set(found)].sort();
}

// Each row is something that the chapter tells the reader.
test.each([
  [{}, ['walk misses']],
  [{ twin: true }, ['labels claims', 'terminating claims', 'walk misses']],
  [{ historyLimit: 10 }, []],
  [{ historyLimit: 1 }, []],
  [{ historyLimit: 1, secondRelease: true }, ['walk misses']],
  [{ strategy: 'Recreate' }, []],
  [{ secondRelease: true }, ['note misses', 'walk misses']],
  [{ adopted: true }, ['name misses', 'walk misses']],
])('with %j the errors are %j', async (settings, expected) => {
  expect(await errors(settings)).toEqual(expected);
});

test('the truth goes from two Pods through four and back to two', async () => {
  const truths = (await buildTimeline(PLAIN, sentences)).frames.map((frame) => frame.truth);
  expect([truths[0], Math.max(...truths), truths.at(-1)]).toEqual([2, 4, 2]);
});

test("the name gives a deleted Deployment's Pods to its namesake", async () => {
  const { cluster } = (
    await sessionOf('vanishing-owner', 'kubectl delete deployment web', 'kubectl apply -f web.yaml')
  ).shell;
  const listing = { replicaSets: cluster.list('ReplicaSet'), pods: cluster.list('Pod') };
  expect(byWalkOrName(cluster.get('Deployment', 'default', 'web'), listing)).toHaveLength(4);
});
