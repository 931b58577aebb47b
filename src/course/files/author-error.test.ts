import { expect, test } from 'vitest';
import { likelyMeant } from './author-error.ts';

test.each([
  ['incident-refusde', 'incident-refused'],
  ['refused', 'incident-refused'],
  ['debug-pod', 'incident-debug-pod'],
  ['incident', undefined],
  ['fused', undefined],
])('%s is taken to mean %s', (typed, meant) => {
  expect(likelyMeant(typed, ['incident-refused', 'incident-debug-pod'])).toBe(meant);
});
