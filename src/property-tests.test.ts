import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// It returns a promise, so a test that drops it passes whatever the property does.
const DROPPED = /^\s*fc\.assert\(/m;

test('every property test waits for its result', () => {
  const files = globSync('{src,components,conformance,fuzz,bin}/**/*.test.ts');
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter((file) => DROPPED.test(readFileSync(file, 'utf8')))).toEqual([]);
});
