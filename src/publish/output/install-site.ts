import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { renameSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { listFiles } from '../../course/files/list-files.ts';
import { PublishError } from '../publish-error.ts';
import { LOCK_NAME, withLock } from './lock-folder.ts';
import { readReceipt, RECEIPT_DRAFT, writeReceipt } from './receipt.ts';

/** Inside the output folder, so that each file arrives by a rename on the same disk. */
const INCOMING = '.matchbook-incoming';

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

/** What a build has in the folder while it works, and leaves there if it is killed. */
function isTemporary(name: string): boolean {
  return name === LOCK_NAME || name === RECEIPT_DRAFT || name.startsWith(INCOMING);
}

/** Why a site may not be written to this folder, if there is a reason. */
export function refusalToWrite(out: string): string | undefined {
  const existing = nearestExisting(resolve(out));
  if (!statSync(existing).isDirectory()) return `${existing} is a file. Choose a folder.`;
  try {
    accessSync(existing, constants.W_OK);
  } catch {
    return `${existing} is not writable. Choose another folder.`;
  }
  if (!existsSync(out) || readdirSync(out).every(isTemporary) || readReceipt(out)) return undefined;
  return `${out} contains files that Matchbook did not write. Choose a new or empty folder.`;
}

function removeWithEmptyParents(out: string, path: string): void {
  rmSync(join(out, path), { force: true });
  for (let parent = dirname(path); parent !== '.'; parent = dirname(parent)) {
    const folder = join(out, parent);
    if (!existsSync(folder) || readdirSync(folder).length > 0) return;
    rmdirSync(folder);
  }
}

function isAsset(path: string): boolean {
  return path.startsWith('_astro/');
}

/** What a page needs goes in before the page, in case the folder is being served. */
function inOrderOfArrival(files: readonly string[]): string[] {
  return [...files.filter(isAsset), ...files.filter((path) => !isAsset(path))];
}

/** Synchronous, so that Ctrl+C cannot come between two of its files. */
function moveIn(incoming: string, files: readonly string[], out: string, base: string): void {
  // A build that was suspended until its lock went stale has been cleared away by the next.
  if (!files.every((path) => existsSync(join(incoming, path)))) {
    throw new PublishError(`another build took over ${out}. Build again.`);
  }
  const last = readReceipt(out) ?? { base, files: [] };
  const [before, after] = [new Set(last.files), new Set(files)];
  // An asset's name has a hash of its content, so one with that name is the same file.
  const inTheWay = files.find(
    (path) => !before.has(path) && !isAsset(path) && existsSync(join(out, path)),
  );
  if (inTheWay) {
    throw new PublishError(
      `${join(out, inTheWay)} was not written by Matchbook. Move it out of the output folder.`,
    );
  }

  // Should this be cut short, the next build still knows every file to be its own.
  writeReceipt(out, { base: last.base, files: [...before.union(after)] });
  for (const path of inOrderOfArrival(files)) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    renameSync(join(incoming, path), join(out, path));
  }
  for (const path of before.difference(after)) removeWithEmptyParents(out, path);
  writeReceipt(out, { base, files: [...files] });
}

async function replaceSite(built: string, out: string, base: string): Promise<void> {
  for (const name of readdirSync(out).filter((one) => one.startsWith(INCOMING))) {
    await rm(join(out, name), { recursive: true, force: true });
  }
  const incoming = mkdtempSync(join(out, `${INCOMING}-`));
  try {
    await cp(built, incoming, { recursive: true });
    moveIn(incoming, listFiles(built), out, base);
  } finally {
    await rm(incoming, { recursive: true, force: true });
  }
}

/**
 * Replaces the last build in `out` with the one in `built`, after any other build that is doing so.
 * It works file by file, so the folder may be a mount or a link, and whatever else is in it stays.
 */
export async function installSite(
  built: string,
  out: string,
  base: string,
  onWait?: () => void,
): Promise<void> {
  const refusal = refusalToWrite(out);
  if (refusal) throw new PublishError(refusal);
  mkdirSync(out, { recursive: true });
  await withLock(out, () => replaceSite(built, out, base), onWait);
}
