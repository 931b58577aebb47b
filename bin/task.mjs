// What each npm script does. Arguments after `--` go to the task's last step.
import { join } from 'node:path';
import { ensureBrowser } from './setup/browser.mjs';
import { ensureNode } from './setup/node.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { exitWith, projectRoot, runInForeground, SetupError } from './setup/process.mjs';

const cli = 'src/cli/main.ts';
const astro = 'node_modules/astro/bin/astro.mjs';
const prettier = 'node_modules/prettier/bin/prettier.cjs';
const playwright = 'node_modules/playwright/cli.js';
const benchEngine = 'bench/main.ts';
const benchPages = 'bench/pages.ts';

const sync = [astro, 'sync'];
const build = [cli, 'build', '--out', 'dist'];
const lint = [sync, [prettier, '--check', '.'], ['node_modules/eslint/bin/eslint.js']];
const types = [[astro, 'check', '--minimumSeverity', 'warning']];
const unit = [['node_modules/vitest/vitest.mjs', 'run']];
const browser = [build, [playwright, 'test', '--grep-invert', '@release']];

/** @type {Map<string, string[][]>} */
const tasks = new Map([
  ['start', [build, [cli, 'serve', 'dist']]],
  ['dev', [[cli, 'dev']]],
  ['build', [build]],
  ['lint', lint],
  ['types', types],
  ['format', [[prettier, '--write', '--log-level', 'warn', '.']]],
  ['test:unit', unit],
  ['test:browser', browser],
  ['test', [...lint, ...types, ...unit, ...browser]],
  ['test:release', [...lint, ...types, ...unit, build, [playwright, 'test']]],
  ['bench', [[benchEngine], build, [benchPages]]],
  ['bench:engine', [[benchEngine]]],
  ['bench:pages', [build, [benchPages]]],
  ['bench:audit', [['bench/audit.ts']]],
  ['fuzz', [['fuzz/main.ts']]],
  ['translations', [['src/course/translations/main.ts']]],
  ['conformance', [['conformance/main.ts']]],
]);

await exitWith(async () => {
  const [name = '', ...extra] = process.argv.slice(2);
  const steps = tasks.get(name);
  if (!steps) throw new SetupError(`no task "${name}". Tasks: ${[...tasks.keys()].join(', ')}`);

  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  const node = ensureNode();
  ensurePackages();
  const programs = steps.map(([program]) => program);
  if (programs.includes(benchPages)) ensurePackages(join(projectRoot, 'bench/pages/lighthouse'));
  if (programs.includes(benchPages) || programs.includes(playwright)) await ensureBrowser();

  for (const step of steps) {
    const args = step === steps.at(-1) ? [...step, ...extra] : step;
    const status = await runInForeground(node, args, projectRoot);
    if (status !== 0) return status;
  }
  return 0;
});
