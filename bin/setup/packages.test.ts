import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../src/course/testing/folder.ts';
import { matchesLockFile } from './packages.mjs';

const RECEIPT = 'node_modules/.package-lock.json';
const app = { 'node_modules/app': { version: '1.0.0' } };
const linter = { 'node_modules/linter': { version: '2.0.0', dev: true } };
const tester = { 'node_modules/tester': { version: '3.0.0', dev: true } };
const otherPlatform = { 'node_modules/app-win32': { version: '1.0.0', optional: true } };

const lockOf = (...groups) => JSON.stringify({ packages: Object.assign({}, ...groups) });
const LOCK = lockOf({ '': { version: '0.1.0' } }, app, linter, tester, otherPlatform);

it.each([
  ['all that this platform takes', lockOf(app, linter, tester), true],
  ['all but the development tools', lockOf(app), true],
  ['some of the development tools', lockOf(app, linter), false],
  ['another version', lockOf({ 'node_modules/app': { version: '0.9.0' } }, linter, tester), false],
  ['a package too few', lockOf(linter, tester), false],
  ['a damaged record', '{"packages":', false],
])('an older node_modules with %s', (_, receipt, matches) => {
  const folder = folderWith({ 'package-lock.json': LOCK, [RECEIPT]: receipt });
  utimesSync(join(folder, RECEIPT), 0, 0);
  expect(matchesLockFile(folder)).toBe(matches);
});

it('a fresh clone does not match', () => {
  expect(matchesLockFile(folderWith({ 'package-lock.json': LOCK }))).toBe(false);
});
