import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { folderWith } from '../testing/folder.ts';
import { challengeSchema } from '../challenges/challenge.ts';
import { readYaml } from '../files/read-yaml.ts';
import { listLabs, readLab } from '../labs/read-lab.ts';
import { findContainerMistakes } from './container-mistakes.ts';
import { checkLabs } from './testing/check-labs.ts';

function podWith(container) {
  const spec = { containers: [{ name: 'app', ...container }] };
  return stringify({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'tools' }, spec });
}

function filesOf(id, commands, { files = {}, ...fields } = {}) {
  const script = stringify({ version: 1, steps: [{ id: 'try', commands }], ...fields });
  const all = Object.entries({ 'lab.yaml': script, ...files });
  return Object.fromEntries(all.map(([name, text]) => [`content/labs/${id}/${name}`, text]));
}

/** What `check` says, with paths from the labs' folder. Nothing if it passes. */
async function complaintAbout(files) {
  const overlay = folderWith(files);
  const error = await checkLabs(overlay).catch((thrown) => thrown);
  return error?.message.replaceAll(`${overlay}/content/labs/`, '');
}

const check = (commands, more) => complaintAbout(filesOf('ours', commands, more));
const started = (image) => `kubectl run tools --image=${image} --command -- sleep 3600`;
const APPLY = 'kubectl apply -f pod.yaml';

test.each([
  ['busybox:1.36', 'sh'],
  ['alpine:3.20', '/bin/sh'],
  ['debian:12', 'bash'],
  ['curlimages/curl', 'curl'],
])('%s with no command is reported once, with its step and a fix', async (image, program) => {
  const create = `kubectl create deployment web --image=${image} --replicas=3`;
  const lines = (await check([create])).split('\n');
  expect(lines).toHaveLength(1);
  expect(lines[0]).toContain(`ours/lab.yaml: step "try", "${create}": the container`);
  expect(lines[0]).toContain(`${image} runs \`${program}\`, which exits at once`);
  expect(lines[0]).toContain('`-- sleep 3600`');
});

test.each([APPLY, 'ls'])('a manifest is named with its line, where the step is %s', async (run) => {
  const files = { 'pod.yaml': podWith({ image: 'busybox' }) };
  expect((await check([run], { files })).split('\n')).toEqual([
    expect.stringMatching(/^ours\/pod\.yaml:7: the container "app" has no command.*Add `command:/),
  ]);
});

test.each([
  ['crash-loops by its own command', { image: 'busybox', command: ['sh', '-c', 'exit 1'] }],
  ['crash-loops by its own arguments', { image: 'busybox', args: ['false'] }],
  ['names a program that does not exist', { image: 'busybox', command: ['no-such-program'] }],
  ['has a tag that was never published', { image: 'nginx:1.91' }],
  ['keeps its shell open', { image: 'busybox', stdin: true }],
  ['runs a server by default', { image: 'nginx:1.27' }],
  ['has an unknown image', { image: 'example.com/shop:1' }],
])('a container that %s is no mistake', async (_, container) => {
  const files = { 'pod.yaml': podWith(container) };
  expect(await check([APPLY, 'sleep 60'], { files })).toBeUndefined();
});

test('a patch, and a file that is not YAML, need no command', async () => {
  const patch = 'spec: { containers: [{ name: app, image: busybox }] }';
  expect(await check(['ls'], { files: { 'patch.yaml': patch, 'bad.yaml': '[' } })).toBeUndefined();
});

test.each([
  ['busybox:1.36', 'dig', 'dig web', 'jessie-dnsutils'],
  ['busybox:1.36', 'getent', 'getent hosts web', 'debian:12'],
  ['debian:12', 'nslookup', 'nslookup web', 'jessie-dnsutils'],
  ['alpine:3.20', 'curl', "sh -c 'curl web 2> /dev/null || echo down'", 'wget -qO-'],
  ['debian:12', 'curl', "bash -c 'curl web; true'", 'curlimages/curl'],
])('%s has no %s, in `%s`', async (image, program, command, fix) => {
  const complaint = await check([started(image), `kubectl exec tools -- ${command}`]);
  expect(complaint).toContain(`step "try", "kubectl exec tools -- ${command}"`);
  expect(complaint).toContain(`has no \`${program}\`, because the real ${image} has none`);
  expect(complaint).toContain(fix);
});

test('a command that is meant to fail must not fail for want of its program', async () => {
  const commands = [started('busybox'), { run: 'kubectl exec tools -- curl web', fails: true }];
  expect(await check(commands)).toContain('intended: [missing-program]');
  expect(await check(commands, { intended: ['missing-program'] })).toBeUndefined();
});

test('a probe that needs a missing program is reported', async () => {
  const readinessProbe = { exec: { command: ['curl', 'localhost'] }, initialDelaySeconds: 20 };
  const files = {
    'pod.yaml': podWith({ image: 'busybox', args: ['sleep', '1d'], readinessProbe }),
  };
  expect(await check([APPLY], { files })).toContain('after the last command: the container "app"');
});

test.each([
  ['registry.k8s.io/e2e-test-images/jessie-dnsutils:1.3', 'dig +short +search kubernetes'],
  ['registry.k8s.io/e2e-test-images/jessie-dnsutils:1.3', 'nslookup kubernetes'],
  ['busybox', 'resolve kubernetes'],
  ['busybox', 'nslookup kubernetes.default.svc.cluster.local'],
  ['debian:12', 'getent hosts kubernetes'],
  ['alpine:3.20', 'getent hosts kubernetes'],
  ['alpine:3.20', 'wget -qO- web'],
  ['curlimages/curl', 'curl -s web'],
  ['nginx', 'curl -s web'],
])('the advice works: %s runs `%s`', async (image, command) => {
  const setup = [
    'kubectl run web --image=nginx',
    'kubectl expose pod web --port=80',
    started(image),
  ];
  expect(await check([`kubectl exec tools -- ${command}`], { setup })).toBeUndefined();
});

test('an author can say that a container has no command on purpose', async () => {
  const run = ['kubectl run tools --image=busybox'];
  expect(await check(run, { intended: ['no-command'] })).toBeUndefined();
  expect(await check(run, { intended: ['missing-program'] })).toContain('intended: [no-command]');
});

test("a failure of BusyBox's own nslookup is explained", async () => {
  const commands = [started('busybox:1.36'), 'kubectl exec tools -- nslookup kubernetes'];
  expect(await check(commands)).toContain("BusyBox's nslookup fails");
});

test('a failed wait names the container that is not ready', async () => {
  const complaint = await check([
    'kubectl create deployment web --image=nginx:1.91',
    'kubectl rollout status deployment/web --timeout=30s',
  ]);
  expect(complaint).toMatch(/failed with status 1.*\(nginx:1\.91\) is in the state "\w*ImagePull/);
});

test("every lab is reported in one run, and a challenge's commands count", async () => {
  const challenge = stringify({
    version: 1,
    goals: [{ id: 'up', check: 'prints', run: 'kubectl exec tools -- dig web', matches: '.' }],
    otherSolution: ['true'],
    solutions: [],
    mistakes: [{ explainedBy: 'up', commands: ['false'] }],
  });
  const complaint = await complaintAbout({
    ...filesOf('one', ['kubectl run tools --image=busybox']),
    ...filesOf('two', ['ls'], {
      setup: [started('busybox')],
      files: { 'challenge.yaml': challenge },
    }),
  });
  expect(complaint).toMatch(/^one\/lab\.yaml: step "try".*\ntwo\/challenge\.yaml: check "up"/m);
});

test("Matchbook's own labs and the starter's make none of these mistakes", async () => {
  await expect(checkLabs('starter')).resolves.toBeUndefined();
  for (const id of listLabs()) {
    const path = `content/labs/${id}/challenge.yaml`;
    const challenge = existsSync(path) ? readYaml(path, challengeSchema) : undefined;
    expect(await findContainerMistakes(readLab(id, 'a test'), id, challenge)).toEqual([]);
  }
}, 120_000);
