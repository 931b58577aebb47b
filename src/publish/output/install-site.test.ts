import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import { expect, test } from 'vitest';
import { listFiles } from '../../course/files/list-files.ts';
import { folderWith } from '../../course/testing/folder.ts';
import { installSite } from './install-site.ts';
import { LOCK_NAME } from './lock-folder.ts';
import { readReceipt } from './receipt.ts';

test('a build replaces the last one, and keeps what others put beside it', async () => {
  const out = join(folderWith({}), 'new/site');
  await installSite(
    folderWith({ 'a/b/old.js': '', 'en/old.html': '', 'index.html': '1' }),
    out,
    '/',
  );
  writeFileSync(join(out, 'en/notes.txt'), '');
  writeFileSync(join(out, '.nojekyll'), '');

  await installSite(folderWith({ 'index.html': '2' }), out, '/k8s/');
  expect(listFiles(out)).toEqual(['en/notes.txt', 'index.html']);
  expect([existsSync(join(out, 'a')), existsSync(join(out, '.nojekyll'))]).toEqual([false, true]);
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toBe('2');
  expect(readReceipt(out)).toMatchObject({ base: '/k8s/', files: ['index.html'] });

  await expect(installSite(folderWith({ 'en/notes.txt': 'x' }), out, '/')).rejects.toThrow(
    'notes.txt',
  );
  expect(readFileSync(join(out, 'en/notes.txt'), 'utf8')).toBe('');
});

test.each([
  ['no receipt', {}],
  ['a damaged receipt', { '.matchbook.json': '{' }],
  [
    'a receipt that points outside',
    { '.matchbook.json': '{"version":1,"base":"/","files":["../x"]}' },
  ],
])('a folder with %s is left alone', async (_what, files) => {
  const out = folderWith({ 'index.html': 'mine', ...files });
  await expect(installSite(folderWith({ 'index.html': '' }), out, '/')).rejects.toThrow(
    'did not write',
  );
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toBe('mine');
});

test('a link to a folder stays a link', async () => {
  const [real, link] = [folderWith({}), join(folderWith({}), 'link')];
  symlinkSync(real, link);
  await installSite(folderWith({ 'index.html': '' }), link, '/');
  expect(listFiles(real)).toEqual(['index.html']);
});

test('a receipt of version 1 is read', () => {
  const frozen = '{"version":1,"base":"/a/","files":["en/index.html"]}';
  expect(readReceipt(folderWith({ '.matchbook.json': frozen }))?.files).toEqual(['en/index.html']);
});

/** Each install gives its assets other names, and each page names its own. */
function siteOf(install) {
  const pages = Array.from({ length: 20 }, (_, index) => [
    [`_astro/${index}.${install}.js`, ''],
    [`en/${index}/index.html`, `_astro/${index}.${install}.js`],
  ]);
  return folderWith(Object.fromEntries(pages.flat()));
}

const contentsOf = (folder) =>
  listFiles(folder).map((path) => [path, readFileSync(join(folder, path), 'utf8')]);

/** @param renames How many files it moves before it is killed. */
function installUntilKilled(built, out, renames) {
  const script = `
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const { renameSync } = fs;
    let left = ${renames};
    fs.renameSync = (...paths) => (left-- > 0 ? renameSync(...paths) : process.kill(process.pid, 'SIGKILL'));
    syncBuiltinESMExports();
    const { installSite } = await import(${JSON.stringify(new URL('install-site.ts', import.meta.url))});
    await installSite(...${JSON.stringify([built, out, '/'])});`;
  return once(spawn(process.execPath, ['--input-type=module', '--eval', script]), 'exit');
}

test('builds that overlap leave one whole site', async () => {
  const [out, sites] = [folderWith({}), ['a', 'b', 'c'].map(siteOf)];
  await Promise.all(sites.map((site) => installSite(site, out, '/')));
  expect(sites.map(contentsOf)).toContainEqual(contentsOf(out));
  expect(readReceipt(out).files).toEqual(listFiles(out));
});

test("a build waits for another process's lock", async () => {
  const [out, site] = [folderWith({}), siteOf('a')];
  const release = await lockfile.lock(tmpdir(), { lockfilePath: join(out, LOCK_NAME) });
  let whileWaiting;
  await installSite(site, out, '/', () => {
    whileWaiting = readdirSync(out);
    void release();
  });
  expect(whileWaiting).toEqual([LOCK_NAME]);
  expect(contentsOf(out)).toEqual(contentsOf(site));
});

test.each([0, 30])(
  'a build that is killed after %i files breaks no page, and does not block the next',
  async (renames) => {
    const [out, next] = [folderWith({}), siteOf('c')];
    if (renames > 0) await installSite(siteOf('a'), out, '/');
    expect(await installUntilKilled(siteOf('b'), out, renames)).toEqual([null, 'SIGKILL']);
    const needed = contentsOf(out).flatMap(([, asset]) => asset || []);
    expect(listFiles(out)).toEqual(expect.arrayContaining(needed));

    utimesSync(join(out, LOCK_NAME), 0, 0);
    await installSite(next, out, '/');
    expect(contentsOf(out)).toEqual(contentsOf(next));
    expect(readdirSync(out).sort()).toEqual(['.matchbook.json', '_astro', 'en']);
  },
);
