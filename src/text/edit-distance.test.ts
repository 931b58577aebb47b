import { expect, it } from 'vitest';
import { isWithinEdits } from './edit-distance.ts';

it.each([
  ['get', 'gut', 1],
  ['get', 'gett', 1],
  ['get', 'gte', 2],
  ['describe', 'escrib', 2],
  ['', 'run', 3],
  ['label', 'scale', 4],
])('%j and %j are %i edits apart', (left, right, edits) => {
  expect([isWithinEdits(edits, left, right), isWithinEdits(edits, right, left)]).toEqual([
    true,
    true,
  ]);
  expect(isWithinEdits(edits - 1, left, right)).toBe(false);
});
