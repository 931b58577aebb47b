import { execFile } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { LANGUAGES } from '../../src/course/languages.ts';
import { folderWith } from '../../src/course/testing/folder.ts';
import { bookPackages } from '../../src/publish/pdf/print/set-up.ts';
import { lockFileFor, packagesIn } from './lock-file.mjs';

const NAMES = bookPackages(LANGUAGES.map(({ locale }) => locale));

it("the book's lock file follows package-lock.json (to update it, run this test with -u)", async () => {
  const text = JSON.stringify(lockFileFor(packagesIn('package-lock.json'), NAMES), null, 2);
  await expect(`${text}\n`).toMatchFileSnapshot('book-lock.json');
  expect(text).not.toContain('"resolved"');
  for (const name of NAMES) expect(manifest.devDependencies).toHaveProperty([name]);
});

it('an excerpt of a lock file takes the nearest copy of each dependency', () => {
  const locked = new Map([
    ['node_modules/@a/b', { version: '1.0.0', dev: true, dependencies: { c: '2', d: '1' } }],
    ['node_modules/@a/b/node_modules/c', { version: '2.0.0', peerDependencies: { e: '1' } }],
    ...['c', 'd', 'e', 'f'].map((name) => [`node_modules/${name}`, { version: '1.0.0' }]),
  ]);
  const { packages } = lockFileFor(locked, ['@a/b']);
  expect(Object.keys(packages).map((folder) => folder.replaceAll('node_modules/', ''))).toEqual([
    '',
    '@a/b',
    '@a/b/c',
    'e',
    'd',
  ]);
  expect(packages['node_modules/@a/b'].dev).toBeUndefined();
});

/** A copy of the launcher with no packages beside it, and a script in place of npm. */
function machine(npmScript) {
  const launcher = ['book-packages', 'lock-file', 'packages', 'process'];
  const root = folderWith({
    'bin/setup/book-lock.json': JSON.stringify({
      packages: { 'node_modules/ink': { version: '1.0.0' } },
    }),
    'src/print.mjs': `import { useBookPackage } from '../bin/setup/book-packages.mjs';
      useBookPackage('ink');
      console.log((await import('ink')).default);`,
    'path/npm': `#!/bin/sh\n${npmScript}`,
  });
  for (const name of launcher) cpSync(`bin/setup/${name}.mjs`, join(root, `bin/setup/${name}.mjs`));
  chmodSync(join(root, 'path/npm'), 0o755);
  const PATH = join(root, 'path') + delimiter + process.env.PATH;
  const env = { PATH, MATCHBOOK_CACHE: join(root, 'cache'), ROOT: root };
  const print = () =>
    new Promise((resolve) => {
      execFile(process.execPath, [join(root, 'src/print.mjs')], { env }, (_, stdout, stderr) =>
        resolve({ stdout, stderr }),
      );
    });
  const packages = join(root, 'cache/packages');
  return { print, packages, cached: () => readdirSync(packages) };
}

const INSTALL = `mkdir -p node_modules/ink
  echo 'module.exports = "black"' > node_modules/ink/index.js
  cp package-lock.json node_modules/.package-lock.json`;

it('two runs that race both get the package, and a later one installs nothing', async () => {
  const waitForBoth =
    'touch "$ROOT/began-$$"; until [ "$(ls "$ROOT" | grep -c began)" = 2 ]; do sleep 0.05; done';
  const { print, cached } = machine(`${waitForBoth}\n${INSTALL}`);
  const first = { stdout: 'black\n', stderr: expect.stringContaining('the book needs ink') };
  expect(await Promise.all([print(), print()])).toEqual([first, first]);
  expect(cached()).toEqual([expect.stringMatching(/^ink-/)]);
  expect(await print()).toEqual({ stdout: 'black\n', stderr: '' });
});

it('an interrupted or damaged install is never used, and is cleared away', async () => {
  const killFirst = '[ -e "$ROOT/killed" ] || { touch "$ROOT/killed"; kill -9 $PPID; }';
  const { print, cached, packages } = machine(`${INSTALL}\n${killFirst}`);
  expect((await print()).stdout).toBe('');
  utimesSync(join(packages, cached()[0]), 0, 0);
  expect((await print()).stdout).toBe('black\n');
  expect(cached()).toEqual([expect.stringMatching(/^ink-/)]);

  rmSync(join(packages, cached()[0], 'node_modules'), { recursive: true });
  expect((await print()).stdout).toBe('black\n');
});

it('a failed install says what to do, and leaves nothing', async () => {
  const { print, cached } = machine('exit 1');
  expect((await print()).stderr).toMatch(/could not install ink[^]*matchbook prepare/);
  expect(cached()).toEqual([]);
});
