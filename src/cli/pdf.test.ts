import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../course/testing/folder.ts';

const MAIN = join(import.meta.dirname, 'main.ts');

it.each([
  [['--out', 'book.pdf', '--paper', 'a5'], 'a4, letter'],
  [['--out', 'book.pdf', '--lang', 'en,ja'], 'one language'],
  [['--out', 'book.pdf', '--chapter', 'playground'], 'no chapter "playground"'],
  [['--out', '.'], 'name a file'],
])('refuses %j in one line, and writes nothing', (args, cause) => {
  const cwd = folderWith({ 'notes.txt': 'mine' });
  const run = spawnSync(process.execPath, [MAIN, 'pdf', ...args], { cwd, encoding: 'utf8' });
  expect(run.status).toBe(2);
  expect(run.stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
  expect(readdirSync(cwd)).toEqual(['notes.txt']);
});
