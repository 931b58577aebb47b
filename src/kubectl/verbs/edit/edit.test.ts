// conformance/cases/kubectl-edit has programs as editors. Here a reader is at the terminal.

import { expect, it } from 'vitest';
import { session } from '../../testing/session.ts';

const REPLICAS = "kubectl get deployment web -o jsonpath='{.spec.replicas}'";

async function editing() {
  const shell = await session('kubectl apply -f web.yaml');
  let result = await shell.run('kubectl edit deployment web', { isAttended: true });
  const text = () => shell.files.get(result.pause.file);
  async function close(isSaved, from, to) {
    shell.writeFile(result.pause.file, text().replace(from, to));
    return (result = await shell.send({ type: 'close', isSaved }));
  }
  return { shell, text, close, opened: result };
}

it('opens a temporary file, saves the change, and removes the file', async () => {
  const { shell, close, opened } = await editing();
  expect(opened.pause.file).toMatch(/^\/tmp\/kubectl-edit-\d+\.yaml$/);
  expect((await editing()).opened.pause).toEqual(opened.pause);
  const saved = await close(true, '  replicas: 2', '  replicas: 3');
  expect(saved).toMatchObject({ stdout: 'deployment.apps/web edited\n', exit: 0 });
  expect((await shell.run(`${REPLICAS}; ls /tmp`)).stdout).toBe('3');
});

it('changes nothing when the reader leaves without saving', async () => {
  const { shell, close } = await editing();
  const left = await close(false, '  replicas: 2', '  replicas: 3');
  expect(left).toMatchObject({ stderr: 'Edit cancelled, no changes made.\n', exit: 0 });
  expect((await shell.run(REPLICAS)).stdout).toBe('2');
});

it('reopens a refused edit with its error, until it is right', async () => {
  const { shell, text, close } = await editing();
  const refused = await close(true, '  replicas: 2', '  replicas: -1');
  expect(refused.stderr).toBe('error: deployments.apps "web" is invalid\n');
  expect(text()).toContain('# * spec.replicas: Invalid value: -1: must be greater than');
  expect((await close(true, '  replicas: -1', '  replicas: 1')).pause).toBeUndefined();
  expect((await shell.run(`${REPLICAS}; ls /tmp`)).stdout).toBe('1');
});

it('says what to do when nobody is at the terminal', async () => {
  const shell = await session('kubectl apply -f web.yaml');
  expect((await shell.run('kubectl edit deployment web')).stderr).toContain('KUBE_EDITOR=');
  expect((await shell.run('ls /tmp')).stdout).toBe('');
});
