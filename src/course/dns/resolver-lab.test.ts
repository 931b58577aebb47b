import { expect, test } from 'vitest';
import { readLab } from '../labs/read-lab.ts';
import { resolverView } from './resolver-lab.ts';

const lab = readLab('dns-search', 'a test');
const ORDINARY = {
  name: 'example.com',
  libc: 'glibc',
  namespace: 'default',
  dnsPolicy: 'ClusterFirst',
  hostNetwork: false,
  nodeSearch: false,
};
const view = (choices, names = []) => resolverView(lab, { ...ORDINARY, ...choices }, names);
const isFound = async (choices) => (await view(choices)).waterfall.addresses.length > 0;

test('an outside name takes eight queries, and ten with a search domain from the node', async () => {
  expect((await view({})).waterfall.queries).toBe(8);
  const { queries, rounds } = (await view({ nodeSearch: true })).waterfall;
  expect(queries).toBe(10);
  expect(rounds.map(({ bars }) => bars[0].forwarded)).toEqual([false, false, false, true, true]);
});

// What the chapter's "things to try" promise.
test.each([
  [{ name: 'web' }, true],
  [{ name: 'web', namespace: 'shop' }, false],
  [{ name: 'web', hostNetwork: true }, false],
  [{ name: 'web', hostNetwork: true, dnsPolicy: 'ClusterFirstWithHostNet' }, true],
  [{ name: 'web.default.svc.cluster.local', dnsPolicy: 'None' }, false],
  [{ name: 'db', nodeSearch: true }, true],
  [{ name: 'db', nodeSearch: true, libc: 'musl' }, false],
  [{ name: 'cart.shop.svc', ndots: 2, libc: 'musl' }, false],
])('%j is found: %s', async (choices, expected) => {
  expect(await isFound(choices)).toBe(expected);
});

test('the table says what a trailing dot or a lower ndots saves and breaks', async () => {
  const { ndots, rows } = (await view({ libc: 'musl' }, ['cart.shop'])).variations;
  const cells = rows.map(({ trials }) => trials.map((one) => `${one.queries} ${one.effect}`));
  expect(ndots).toEqual([2, 1]);
  expect(cells).toEqual([
    ['8 found', '2 found', '8 found', '2 found'],
    ['4 found', '2 breaks', '4 found', '2 breaks'],
  ]);
});

test("another cluster's file is answered by this cluster, with notes on its lines", async () => {
  const pasted = 'nameserver 10.96.0.10\nsearch default.svc.cluster.local\noption ndots:5\n';
  const { strangers, notes, waterfall, podFile } = await view({ name: 'web', pasted });
  expect(strangers).toEqual(['10.96.0.10']);
  expect(notes).toMatchObject([{ line: 3, reason: 'misspelt-keyword' }]);
  expect(waterfall.addresses).toEqual(['10.43.0.80']);
  expect(podFile).toBeUndefined();
});
