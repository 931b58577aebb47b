import { expect, it } from 'vitest';
import { session, WEB } from './testing/session.ts';

const TO_SHOP = [
  'kubectl create namespace shop',
  'kubectl create configmap in-default',
  'kubectl config set-context --current --namespace=shop',
  'kubectl create configmap in-shop',
];

it("completes names in the context's namespace, and the names of contexts", async () => {
  const shell = await session(...TO_SHOP, 'kubectl config set-context home --cluster=matchbook');
  const offered = async (line) => (await shell.complete(line)).candidates;
  expect(await offered('kubectl get cm in')).toEqual(['in-shop']);
  expect(await offered('kubectl --context home get cm in')).toEqual(['in-default']);
  expect(await offered('kubectl config use-context ')).toEqual(['home', 'matchbook']);
  expect(await offered('kubectl get pods --context=h')).toEqual(['--context=home']);
});

it("checks a manifest against the context's namespace", async () => {
  const shell = await session('kubectl apply -f web.yaml');
  const otherSelector = WEB.replaceAll('app: web', 'app: other');
  expect(await shell.checkManifest(otherSelector, 'web.yaml')).toHaveLength(1);
  for (const line of TO_SHOP) await shell.run(line);
  expect(await shell.checkManifest(otherSelector, 'web.yaml')).toEqual([]);
});

it('belongs to one shell, and is none of its files', async () => {
  const [changed, fresh] = [await session(...TO_SHOP), await session()];
  expect((await fresh.run('kubectl get pods')).stderr).toContain('in default namespace');
  expect([...changed.files.keys()]).toEqual([...fresh.files.keys()]);
});

it.each([
  ['unset current-context', 'The connection to the server localhost:8080 was refused'],
  ['set-cluster matchbook --server=https://far.example', 'matchbook: another cluster is not'],
  ['set-context --current --user=guest', 'matchbook: another user is not modelled'],
])('reaches no cluster after config %s', async (change, message) => {
  const shell = await session(`kubectl config ${change}`);
  expect((await shell.run('kubectl get pods')).stderr).toContain(message);
  expect((await shell.run('kubectl create configmap a --dry-run=client')).exit).toBe(0);
});

it('holds a limited number of contexts', async () => {
  const lines = Array.from({ length: 99 }, (_, index) => `kubectl config set-context c${index}`);
  const shell = await session(...lines);
  expect((await shell.run('kubectl config set-context more')).stderr).toContain(
    'limit of 100 contexts',
  );
});
