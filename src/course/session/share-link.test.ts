import { randomBytes } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from '../testing/session.ts';
import { decodeShare, encodeShare, sharedLabId } from './share-link.ts';

// A version 1 link, frozen: every later release must open it.
const VERSION_1 =
  '#share=1.replicaset-stray.eJxtjTEOwjAMRa9ieW57gF4FGEJxUVTXsVJXEKFOmTgEp8tFmi6IgenrfenpnV5oSQl7jKtgg-zlgGm90mAMTpUTtCNEUvaDW8i65GbGrfmKj-iNqjp6PlCCUWdPq49RnR5L_pScS36f5df7G7yTgYbbAm0AcTPhdtkBOgU5XQ';
const VERSION_1_ACTIONS = [
  run('kubectl apply -f replicaset.yaml'),
  { type: 'write', file: 'note.txt', text: 'ポッド\n' },
  run('kubectl get pods -o name'),
];

test('a version 1 link opens', async () => {
  expect(sharedLabId(VERSION_1)).toBe('replicaset-stray');
  expect(await decodeShare(VERSION_1)).toEqual({
    ok: true,
    labId: 'replicaset-stray',
    actions: VERSION_1_ACTIONS,
  });
});

test('any actions come back unchanged', async () => {
  const text = fc.string({ unit: 'binary' });
  const write = fc.record({ type: fc.constant('write'), file: text, text });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(text.map(run), write)), async (actions) => {
      const opened = await decodeShare(await encodeShare('lab', actions));
      expect(opened).toEqual({ ok: true, labId: 'lab', actions });
    }),
  );
});

test('a link cut off anywhere is called damaged', async () => {
  for (let length = '#share='.length; length < VERSION_1.length; length += 1) {
    expect(await decodeShare(VERSION_1.slice(0, length))).toEqual({ ok: false, fault: 'damaged' });
  }
});

test('a changed character never gives other commands', async () => {
  for (let at = VERSION_1.lastIndexOf('.') + 1; at < VERSION_1.length; at += 1) {
    const opened = await decodeShare(`${VERSION_1.slice(0, at)}Q${VERSION_1.slice(at + 1)}`);
    expect(opened.ok ? opened.actions : VERSION_1_ACTIONS).toEqual(VERSION_1_ACTIONS);
  }
});

test('what is not a list of actions is called damaged', async () => {
  const link = await encodeShare('lab', [{ type: 'run', line: 7 }]);
  expect(await decodeShare(link)).toEqual({ ok: false, fault: 'damaged' });
});

test('an action may have a member that we do not know, unless that is deep', async () => {
  const opened = async (levels) => {
    const other = JSON.parse('['.repeat(levels) + ']'.repeat(levels));
    return decodeShare(await encodeShare('lab', [{ ...run('ls'), other }]));
  };
  expect(await opened(14)).toMatchObject({ ok: true, actions: [run('ls')] });
  expect(await opened(15)).toEqual({ ok: false, fault: 'damaged' });
});

test('no link is made that could not be opened', async () => {
  expect(await encodeShare('lab', [run(randomBytes(40_000).toString('hex'))])).toBeUndefined();
  expect(await encodeShare('lab', [run(' '.repeat(1_000_001))])).toBeUndefined();
});

test('a fragment of another sort is not opened', async () => {
  expect(await decodeShare(VERSION_1.replace('share', 'other'))).toEqual({
    ok: false,
    fault: 'damaged',
  });
});
