import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, install, isInstalledPackage, projectRoot } from './process.mjs';

/** @typedef {{ version?: string, optional?: boolean, dev?: boolean, devOptional?: boolean }} Entry */

/**
 * The packages that a lock file lists, by their folders. A missing or damaged file lists none.
 * @param {string} lockFile
 * @returns {Map<string, Entry>}
 */
function packagesIn(lockFile) {
  try {
    /** @type {(text: string) => { packages: Record<string, Entry> }} */
    const parse = JSON.parse;
    const entries = Object.entries(parse(readFileSync(lockFile, 'utf8')).packages);
    return new Map(entries.filter(([folder]) => folder !== ''));
  } catch {
    return new Map();
  }
}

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
