import { expect, test } from 'vitest';
import { formOf, readLab } from '../labs/read-lab.ts';
import { folderWith } from '../testing/folder.ts';
import { run, sessionOf } from '../testing/session.ts';
import { openSession } from './open-session.ts';
import { outcomeOf } from './outcome.ts';

const { lab } = await sessionOf('replicaset-stray');
const APPLY = 'kubectl apply -f replicaset.yaml';

async function outcomeIn(changes, ...lines) {
  return outcomeOf(await (await openSession({ ...lab, ...changes })).after(lines.map(run)));
}

function edited(file, from, to) {
  expect(lab.files[file]).toContain(from);
  return { files: { ...lab.files, [file]: lab.files[file].replace(from, to) } };
}

test.each([
  ['a file that the work never used', edited('stray.yaml', 'stray', 'other')],
  ['a comment in one that it did', edited('replicaset.yaml', 'apiVersion', '# Two.\napiVersion')],
  ['the guided steps', { steps: [] }],
])('work means the same after a change to %s', async (_, changes) => {
  expect(await outcomeIn(changes, APPLY)).toBe(await outcomeIn({}, APPLY));
});

test.each([
  [
    'the replicas, which the output does not show',
    edited('replicaset.yaml', 'replicas: 2', 'replicas: 3'),
  ],
  ['the image', edited('replicaset.yaml', 'image: ', 'image: other-')],
  ['the set-up', { setup: [{ run: 'kubectl apply -f stray.yaml' }] }],
  ['the name of the file', { files: {} }],
])('work means something else after a change to %s', async (_, changes) => {
  expect(await outcomeIn(changes, APPLY)).not.toBe(await outcomeIn({}, APPLY));
});

test('a change that shows only in the output counts too', async () => {
  const changes = edited('stray.yaml', 'stray', 'other');
  expect(await outcomeIn(changes, 'cat stray.yaml')).not.toBe(
    await outcomeIn({}, 'cat stray.yaml'),
  );
});

// Stored work carries this digest. If it changes for the same lab, all of that work is held back.
test('the way that an outcome is worked out is frozen', async () => {
  const lines = ['kubectl create configmap a --from-literal=b=c', 'kubectl get cm a -o name'];
  expect(await outcomeIn({ files: {} }, ...lines)).toBe('d965ab8978c4');
  expect(formOf({ files: { a: 'b' }, setup: [{ run: 'ls' }] })).toBe('form-b28e0a3bc754');
});

test('a lab knows whether it is as the first release had it', () => {
  const form = formOf({ files: { 'a.txt': 'one\n' }, setup: [] });
  const verdict = (script, text) => {
    const folder = folderWith({ 'x/lab.yaml': `version: 1\n${script}`, 'x/a.txt': text });
    return readLab('x', 'test', folder).firstRelease;
  };
  expect(verdict(`firstRelease: ${form}`, 'one\r\n')).toBe('same');
  expect(verdict(`firstRelease: ${form}`, 'two\n')).toBe('changed');
  expect(verdict('', 'one\n')).toBeUndefined();
});
