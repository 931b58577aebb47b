// Only the book needs these packages, and they are as large as all the others together. So an
// installed Matchbook puts each in the cache folder when it is first needed.

import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { findPackageJSON, registerHooks } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { lockFileFor, packagesIn } from './lock-file.mjs';
import { matchesLockFile } from './packages.mjs';
import { announce, cacheFolder, install, projectRoot, SetupError } from './process.mjs';

/** @typedef {ReturnType<typeof lockFileFor>} LockFile */

/** An excerpt of package-lock.json, which npm leaves out of a package. A test keeps it current. */
const BOOK_LOCK = new URL('book-lock.json', import.meta.url);
const DRAFT = '.draft-';
const DAY_MS = 24 * 60 * 60 * 1000;
/** With npm's own settings, a machine with no network would wait more than a minute to fail. */
const BRIEF_RETRIES = ['--fetch-retry-mintimeout=1000', '--fetch-retry-maxtimeout=3000'];

/** @type {Set<string>} */
const inUse = new Set();

/**
 * Deletes what interrupted runs have left. A recent draft may belong to a run that is still going.
 * @param {string} parent
 */
function removeOldDrafts(parent) {
  for (const name of readdirSync(parent).filter((one) => one.startsWith(DRAFT))) {
    const changed = statSync(join(parent, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - changed > DAY_MS) rmSync(join(parent, name), { recursive: true, force: true });
  }
}

/**
 * Installs beside `folder` and then renames, so that no other run ever sees half an install.
 * @param {LockFile} lock
 * @param {string} folder
 */
function installWhole(lock, folder) {
  const draft = join(dirname(folder), DRAFT + randomUUID());
  mkdirSync(draft, { recursive: true });
  try {
    removeOldDrafts(dirname(folder));
    writeFileSync(join(draft, 'package.json'), JSON.stringify(lock.packages['']));
    writeFileSync(join(draft, 'package-lock.json'), JSON.stringify(lock));
    const quietly = ['--no-audit', '--no-fund', '--loglevel=error'];
    install('npm', ['ci', '--ignore-scripts', ...quietly, ...BRIEF_RETRIES], draft);
    const isDamaged = existsSync(folder) && !matchesLockFile(folder);
    if (isDamaged) rmSync(folder, { recursive: true, force: true });
    renameSync(draft, folder);
  } catch (error) {
    // Another run may have finished first.
    if (!matchesLockFile(folder)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/**
 * The version that Node finds by itself, as it does in a clone.
 * @param {string} name
 * @returns {string | undefined}
 */
function versionBeside(name) {
  try {
    /** @type {(text: string) => { version: string }} */
    const parse = JSON.parse;
    const manifest = findPackageJSON(name, import.meta.url);
    return manifest && parse(readFileSync(manifest, 'utf8')).version;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {LockFile} lock
 * @returns {string} The folder that has the package in its node_modules.
 */
function inCache(name, lock) {
  const digest = createHash('sha256').update(JSON.stringify(lock)).digest('hex').slice(0, 12);
  const folder = resolve(cacheFolder, 'packages', `${name.replace(/^@.+\//, '')}-${digest}`);
  if (matchesLockFile(folder)) return folder;

  announce(`the book needs ${name}; putting it in ${folder}`);
  try {
    installWhole(lock, folder);
  } catch (error) {
    const cause =
      error instanceof SetupError
        ? 'npm failed, or is missing. The first book needs a connection to your npm registry. For a machine with no network, see "matchbook prepare --help".'
        : `${String(error)}. Set MATCHBOOK_CACHE to a folder that you can write to.`;
    throw new SetupError(`could not install ${name}: ${cause}`);
  }
  return folder;
}

/**
 * Has Matchbook's own code import a package from another folder.
 * @param {string} name
 * @param {string} folder
 */
function importFrom(name, folder) {
  const ownCode = ['bin/', 'src/'].map((path) => pathToFileURL(join(projectRoot, path)).href);
  const parentURL = pathToFileURL(join(folder, 'package.json')).href;
  registerHooks({
    resolve(specifier, context, nextResolve) {
      const isOwn = ownCode.some((url) => context.parentURL?.startsWith(url));
      const isMoved = isOwn && `${specifier}/`.startsWith(`${name}/`);
      return nextResolve(specifier, isMoved ? { ...context, parentURL } : context);
    },
  });
}

/**
 * Makes one of the book's packages importable, and installs it first if need be.
 * @param {string} name
 */
export function useBookPackage(name) {
  if (inUse.has(name)) return;
  const lock = lockFileFor(packagesIn(BOOK_LOCK), [name]);
  const version = lock.packages[''].dependencies[name];
  if (version === undefined) throw new Error(`${name} is not in ${BOOK_LOCK.href}`);
  if (versionBeside(name) !== version) importFrom(name, inCache(name, lock));
  inUse.add(name);
}
