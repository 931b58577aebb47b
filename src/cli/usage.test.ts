import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listFiles } from '../course/files/list-files.ts';
import { folderWith } from '../course/testing/folder.ts';
import { programFor } from './program.ts';

const MAIN = join(import.meta.dirname, 'main.ts');

function matchbook(args, cwd = folderWith({})) {
  return spawnSync(process.execPath, [MAIN, ...args], { cwd, encoding: 'utf8' });
}

function expectBadUsage({ status, stdout, stderr }, message) {
  expect(stderr).toMatch(/^matchbook: .+\n$/);
  expect(stderr).toContain(message);
  expect([status, stdout]).toEqual([2, '']);
}

test('every subcommand loads alone, under its own name', async () => {
  const namesIn = async (asked) => (await programFor(asked)).commands.map((one) => one.name());
  const names = await namesIn();
  expect(names).toEqual(expect.arrayContaining(['run', 'build', 'serve', 'init', 'dev', 'check']));
  for (const name of names) expect(await namesIn(name)).toEqual([name]);
});

test('--help is no error', () => {
  const { status, stdout } = matchbook(['serve', '--help']);
  expect([status, stdout.startsWith('Usage: matchbook serve ')]).toEqual([0, true]);
});

test.each([
  ['', 'name a command'],
  ['biuld', 'Did you mean build?'],
  ['build --out site --base https://example.com/', 'Write a path such as'],
  ['build --out site --lang en,fr', 'Choose from: en, ja, zh-cn.'],
  ['build --out .', 'holds files that Matchbook did not write'],
  ['build --out matchbook.yaml/site', 'is a file'],
  ['build --out static/site', 'the course is read from static'],
  ['check --overlay none', 'It has no matchbook.yaml'],
  ['dev --nonsense', "unknown option '--nonsense'"],
  ['translated matchbook.yaml', 'is not the translation of an English file'],
  ['scorm --out matchbook.yaml/course.zip', 'is not a folder'],
  ['serve .', 'holds no site'],
  ['serve . --port 70000', 'Write a number'],
  ['init .', 'matchbook.yaml already exists'],
])('"matchbook %s" is bad usage, and changes nothing', (line, message) => {
  const folder = folderWith({ 'matchbook.yaml': 'mine' });
  expectBadUsage(matchbook(line.split(' ').filter(Boolean), folder), message);
  expect(listFiles(folder)).toEqual(['matchbook.yaml']);
  expect(readFileSync(join(folder, 'matchbook.yaml'), 'utf8')).toBe('mine');
});

test('a mistake in the settings exits 1, and writes no site', () => {
  const folder = folderWith({ 'matchbook.yaml': 'version: 1\npassMark: high' });
  const { status, stderr } = matchbook(['build', '--out', 'site'], folder);
  expect(stderr).toContain('matchbook: matchbook.yaml:2: passMark: write a whole percentage');
  expect([status, listFiles(folder)]).toEqual([1, ['matchbook.yaml']]);
});
