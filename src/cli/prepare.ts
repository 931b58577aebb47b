import { resolve } from 'node:path';
import type { Command } from 'commander';
import { cacheFolder } from '../../bin/setup/process.mjs';
import { PROJECT_ROOT } from '../course/files/project-root.ts';
import { LANGUAGES } from '../course/languages.ts';
import { setUpPrinting } from '../publish/pdf/print/set-up.ts';

const HOW_TO_COPY = `
For a machine with no network, run this on a connected machine of the same kind. Copy your project,
with its node_modules, and the cache folder. Name the copy of that folder in MATCHBOOK_CACHE, and a
Chromium in CHROME_PATH. See "A machine with no network" in docs/hosting.md.`;

async function prepare(): Promise<void> {
  await setUpPrinting(LANGUAGES.map(({ locale }) => locale));
  console.log(`Every command now works with no network. These are in use:
  Matchbook     ${resolve(PROJECT_ROOT)}
  Cache folder  ${resolve(cacheFolder)}
  Node          ${process.execPath}
  Chromium      ${process.env.CHROME_PATH ?? ''}`);
}

export function addPrepareCommand(program: Command): void {
  program
    .command('prepare')
    .description('download now all that other commands would download on first use')
    .addHelpText('after', HOW_TO_COPY)
    .action(prepare);
}
