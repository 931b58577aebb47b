import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listFiles } from '../course/files/list-files.ts';
import { folderWith } from '../course/testing/folder.ts';
import { programFor, runProgram } from './program.ts';

/** Runs a command line in this process, which spares a start of Node for each mistake. */
async function matchbook(line, folder) {
  const home = process.cwd();
  let stderr = '';
  process.chdir(folder);
  try {
    const status = await runProgram(line.split(' ').filter(Boolean), (text) => (stderr += text));
    return { status, stderr };
  } finally {
    process.chdir(home);
  }
}

test('every subcommand loads alone, under its own name', async () => {
  const namesIn = async (asked) =>
    (await programFor(asked, console.error)).commands.map((one) => one.name());
  const names = await namesIn('--help');
  expect(names).toEqual(expect.arrayContaining(['run', 'build', 'serve', 'init', 'dev', 'check']));
  for (const name of names) expect(await namesIn(name)).toEqual([name]);
});

test.each([
  ['', 'specify a command'],
  ['biuld', 'Did you mean build?'],
  ['build --out site --base https://example.com/', 'Use a path such as'],
  ['build --out site --lang en,fr', 'Choose from: en, ja, zh-cn.'],
  ['build --out .', 'contains files that Matchbook did not write'],
  ['build --out matchbook.yaml/site', 'is a file'],
  ['build --out static/site', 'the course is read from static'],
  ['check --overlay none', 'That folder has no matchbook.yaml'],
  ['dev --nonsense', "unknown option '--nonsense'"],
  ['translated matchbook.yaml', 'is not the translation of an English file'],
  ['run --jsno', 'Did you mean --json?'],
  ['pdf --out book.pdf --paper a5', 'a4, letter'],
  ['pdf --out book.pdf --lang en,ja', 'one language'],
  ['pdf --out guide.pdf --trainer --no-answers', 'cannot be used with'],
  ['pdf --out guide.pdf --agendas mine.yaml', 'Add --trainer'],
  ['pdf --out .', 'Specify a file'],
  ['scorm --out matchbook.yaml/course.zip', 'is not a folder'],
  ['exam build --out exam', "'--seed <number>' not specified"],
  ['exam build --out exam --seed 1.5', 'Use a whole number'],
  ['exam build --out . --seed 1', 'contains files that Matchbook did not write'],
  ['exam mark a.json --seed 1 --exam exam', 'cannot be used with'],
  ['exam mark a.json --question-count 3', 'only together with --seed'],
  ['serve .', 'does not contain a built site'],
  ['serve . --port 70000', 'Use a number'],
  ['init .', 'matchbook.yaml already exists'],
])('"matchbook %s" is bad usage, and changes nothing', async (line, message) => {
  const folder = folderWith({ 'matchbook.yaml': 'mine' });
  const { status, stderr } = await matchbook(line, folder);
  expect(stderr).toMatch(/^matchbook: .+\n$/);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
  expect(listFiles(folder)).toEqual(['matchbook.yaml']);
  expect(readFileSync(join(folder, 'matchbook.yaml'), 'utf8')).toBe('mine');
});

test('a mistake in the settings exits 1, and writes no site', async () => {
  const folder = folderWith({ 'matchbook.yaml': 'version: 1\npassMark: high' });
  const { status, stderr } = await matchbook('build --out site', folder);
  expect(stderr).toContain(
    'matchbook: the course has 1 mistake.\n\nmatchbook.yaml:2: passMark: write a percentage as a whole number',
  );
  expect([status, listFiles(folder)]).toEqual([1, ['matchbook.yaml']]);
});

test('a chapter that is not printed is bad usage, and writes no book', async () => {
  const folder = folderWith({});
  const { status, stderr } = await matchbook('pdf --out book.pdf --chapter playground', folder);
  expect(stderr).toContain('no chapter "playground"');
  expect([status, listFiles(folder)]).toEqual([2, []]);
});

test('a translation is marked current beside its English', async () => {
  const pages = { 'content/en/ours.mdx': 'Ours', 'content/ja/ours.mdx': '私たち' };
  const folder = folderWith({ 'matchbook.yaml': 'version: 1', ...pages });
  expect(await matchbook('translated content/ja/ours.mdx', folder)).toEqual({ stderr: '' });
  expect(listFiles(folder)).toContain('content/translated-from/ja.json');
});
