import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listFiles } from '../files/list-files.ts';
import { run, sessionOf } from '../testing/session.ts';
import { guideFit } from './guide-fit.ts';

const scriptOf = async (id) =>
  (await sessionOf(id)).lab.steps.flatMap((step) => step.commands.map((one) => one.run));

async function fitOf(id, steps) {
  const actions = steps.map((step) => (typeof step === 'string' ? run(step) : step));
  return guideFit(await (await sessionOf(id)).after(actions), actions);
}

const GUIDED = listFiles('content/en')
  .flatMap((file) => [...readFileSync(`content/en/${file}`, 'utf8').matchAll(/<Lab id="(.*?)"/g)])
  .map(([, id]) => id);

test('the stray before the ReplicaSet is not the story that the guide tells', async () => {
  const steps = ['kubectl apply -f stray.yaml', ...(await scriptOf('replicaset-stray'))];
  for (let count = 1; count <= steps.length; count += 1) {
    expect(await fitOf('replicaset-stray', steps.slice(0, count))).toBe('strayed');
  }
});

test('the course has guides to check', () => {
  expect(GUIDED.length).toBeGreaterThan(15);
});

test.each(GUIDED)('%s allows looking around, and notices a change at any step', async (id) => {
  const script = await scriptOf(id);
  expect(
    await fitOf(
      id,
      script.flatMap((line) => ['kubectl get all -A', line, 'no-such-command']),
    ),
  ).toBe('fits');
  const change = 'kubectl run extra --image=nginx';
  for (const at of script.keys()) {
    expect(await fitOf(id, script.toSpliced(at, 0, change)), `before command ${at}`).toBe(
      'strayed',
    );
  }
  expect(await fitOf(id, [...script, change])).toBe('moved-on');
});

test.each([
  ['a look with kubectl', ['kubectl get all -A'], 'fits'],
  ['an empty file', [{ type: 'write', file: 'new-1.yaml', text: '' }], 'fits'],
  ['an edit of a manifest', [{ type: 'write', file: 'stray.yaml', text: '' }], 'strayed'],
  ['waiting', ['sleep 60'], 'strayed'],
  [
    'a Pod that has come and gone',
    ['kubectl scale rs web --replicas=3; kubectl scale rs web --replicas=2'],
    'strayed',
  ],
])('%s in the middle of a guide', async (_, own, fit) => {
  expect(
    await fitOf('replicaset-stray', (await scriptOf('replicaset-stray')).toSpliced(2, 0, ...own)),
  ).toBe(fit);
});

test.each([
  ['terraform-count', 1, 'terraform destroy -auto-approve'],
  ['terraform-rename', 1, `echo 'resource "terraform_data" "more" {}' > extra.tf`],
  ['corefile-reload', 2, 'kubectl rollout restart deployment coredns -n kube-system'],
  ['corefile-reload', 7, 'kubectl scale deployment coredns -n kube-system --replicas=0'],
])('in %s after %i commands, %s is noticed at once', async (id, count, line) => {
  expect(await fitOf(id, [...(await scriptOf(id)).slice(0, count), line])).toBe('strayed');
});

test('another default namespace is another world, until the reader switches back', async () => {
  const [first] = await scriptOf('replicaset-stray');
  const switchTo = (name) => `kubectl config set-context --current --namespace=${name}`;
  expect(await fitOf('replicaset-stray', [first, switchTo('kube-system')])).toBe('strayed');
  expect(
    await fitOf('replicaset-stray', [first, switchTo('kube-system'), switchTo('default')]),
  ).toBe('fits');
});
