import { readFileSync } from 'node:fs';

/**
 * @typedef {object} Entry
 * @property {string} [version]
 * @property {boolean} [optional]
 * @property {boolean} [dev]
 * @property {boolean} [devOptional]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [optionalDependencies]
 * @property {Record<string, string>} [peerDependencies]
 */

/**
 * The packages that a lock file lists, by their folders. A missing or damaged file lists none.
 * @param {string | URL} lockFile
 * @returns {Map<string, Entry>}
 */
export function packagesIn(lockFile) {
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
 * The folders in which Node would look for a package that another imports, nearest first.
 * @param {string} name
 * @param {string} importer Its folder.
 * @returns {string[]}
 */
function foldersFor(name, importer) {
  if (importer === '') return [`node_modules/${name}`];
  const above = importer.replace(/\/?node_modules\/(@[^/]+\/)?[^/]+$/, '');
  return [`${importer}/node_modules/${name}`, ...foldersFor(name, above)];
}

/**
 * The lock file of a project that depends on only some of the locked packages.
 * @param {Map<string, Entry>} locked
 * @param {readonly string[]} names
 */
export function lockFileFor(locked, names) {
  /** @type {Map<string, Entry>} */
  const needed = new Map();
  /** @type {(name: string, importer: string) => void} */
  const add = (name, importer) => {
    const folder = foldersFor(name, importer).find((one) => locked.has(one));
    if (folder === undefined || needed.has(folder)) return;
    const entry = { ...locked.get(folder), dev: undefined, devOptional: undefined };
    needed.set(folder, entry);
    const { dependencies, optionalDependencies, peerDependencies } = entry;
    const imported = { ...dependencies, ...optionalDependencies, ...peerDependencies };
    for (const other of Object.keys(imported)) add(other, folder);
  };
  for (const name of names) add(name, '');

  const dependencies = Object.fromEntries(
    names.map((name) => [name, locked.get(`node_modules/${name}`)?.version]),
  );
  return { lockfileVersion: 3, packages: { '': { dependencies }, ...Object.fromEntries(needed) } };
}
