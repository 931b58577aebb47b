import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packagesIn } from './lock-file.mjs';
import { announce, install, isInstalledPackage, projectRoot } from './process.mjs';

/**
 * Goes by versions, since a checkout or a copy changes the times of files.
 * @param {string} folder
 */
export function matchesLockFile(folder) {
  // npm writes this file at the end of every successful install.
  const installed = packagesIn(join(folder, 'node_modules', '.package-lock.json'));
  if (installed.size === 0) return false;

  const devWasOmitted = ![...installed.values()].some(({ dev }) => dev);
  return [...packagesIn(join(folder, 'package-lock.json'))].every(([path, locked]) => {
    const found = installed.get(path);
    if (found) return found.version === locked.version;
    return locked.optional ?? locked.devOptional ?? (locked.dev && devWasOmitted);
  });
}

/** Installs the locked dependencies of a clone, unless they are there already. */
export function ensurePackages(folder = projectRoot) {
  if (isInstalledPackage || !existsSync(join(folder, 'package-lock.json'))) return;
  if (matchesLockFile(folder)) return;

  announce('installing dependencies');
  install('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'], folder);
}
