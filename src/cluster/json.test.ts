import { describe, expect, it } from 'vitest';
import { deepEqual } from './json.ts';

describe('deepEqual', () => {
  it.each([
    ['key order', { a: 1, b: [{ c: 2 }] }, { b: [{ c: 2 }], a: 1 }, true],
    ['an undefined member', { a: undefined }, {}, true],
    ['a null member', { a: null }, {}, false],
    ['one more member', { a: 1 }, { a: 1, b: 2 }, false],
    ['the order of a list', [1, 2], [2, 1], false],
    ['a list and a map', [], {}, false],
    ['a member named __proto__', JSON.parse('{"__proto__":{}}'), {}, false],
    ['an undefined member named constructor', { constructor: undefined }, {}, true],
  ])('judges %s alike from both sides', (_, left, right, isEqual) => {
    expect([deepEqual(left, right), deepEqual(right, left)]).toEqual([isEqual, isEqual]);
  });
});
