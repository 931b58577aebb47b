import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { announce, install, isInstalledPackage, projectRoot } from './process.mjs';

/** Installs the locked dependencies of a clone when they are missing or older than the lock file. */
export function ensurePackages(folder = projectRoot) {
  const lockFile = join(folder, 'package-lock.json');
  if (isInstalledPackage || !existsSync(lockFile)) return;

  // npm writes this file at the end of every successful install.
  const receipt = join(folder, 'node_modules', '.package-lock.json');
  if (existsSync(receipt) && statSync(receipt).mtimeMs >= statSync(lockFile).mtimeMs) return;

  announce('installing dependencies');
  install('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'], folder);
}
