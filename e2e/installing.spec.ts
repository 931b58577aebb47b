import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mustRun, pack, teamFolder } from './support/team.ts';
import { expect, test } from './support/test.ts';

test.describe.configure({ timeout: 1_200_000 });

/** The launcher has put a new Node first on PATH. A team's machine would start with its own. */
function oldestNode() {
  const found = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'node'))
    .filter(existsSync)
    .map((path) => ({ path, major: Number.parseInt(mustRun(path, ['--version']).slice(1)) }));
  return found.filter(({ major }) => major >= 20).sort((a, b) => a.major - b.major)[0];
}

function snapshot(folder) {
  const paths = ['.', ...readdirSync(folder, { recursive: true })];
  return paths.map((path) => `${path} ${lstatSync(join(folder, path)).mtimeMs}`);
}

const SOURCES = {
  'a tarball': (team) => pack(team.root),
  'a git URL': () => {
    const commit = mustRun('git', ['rev-parse', 'HEAD']).trim();
    return `git+${pathToFileURL(resolve('.'))}#${commit}`;
  },
};

for (const [name, sourceFor] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it builds, prints and leaves node_modules alone @release`, () => {
    const team = teamFolder();
    const node = oldestNode();
    console.log(`Installing from ${name} with Node ${node.major}`);
    const outside = Object.entries(process.env).filter(
      ([key]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(key),
    );
    const PATH = `${dirname(node.path)}${delimiter}${process.env.PATH}`;
    const options = { cwd: team.root, env: { ...Object.fromEntries(outside), PATH } };
    try {
      team.write('package.json', '{}');
      mustRun('npm', ['install', '--no-audit', '--no-fund', sourceFor(team)], options);
      const installed = snapshot(team.path('node_modules'));

      const matchbook = team.path('node_modules/.bin/matchbook');
      mustRun(matchbook, ['build', '--out', 'site', '--base', '/training/k8s'], options);
      const page = readFileSync(team.path('site/en/membership/index.html'), 'utf8');
      expect(page).toContain('src="/training/k8s/_astro/');
      expect(page).toContain('checked against Kubernetes');

      expect(existsSync(team.path('node_modules/playwright-core'))).toBe(false);
      mustRun(matchbook, ['pdf', '--chapter', 'stack', '--out', 'book.pdf'], options);
      expect(snapshot(team.path('node_modules'))).toEqual(installed);

      // Loads every subcommand, and so finds a dependency that only a clone has.
      mustRun(matchbook, ['--help'], options);
      expect(spawnSync(matchbook, ['build'], options).status).toBe(2);
    } finally {
      team.remove();
    }
  });
}
