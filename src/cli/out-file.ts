// The --out of the commands that write one file.

import { accessSync, constants, existsSync, mkdirSync, renameSync } from 'node:fs';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { messageOf, UsageError } from './usage-error.ts';

/** Refuses at once what would otherwise fail after a long build. */
export function checkOutFile(out: string, example: string, option = '--out'): void {
  if (/(^|[/\\])$/.test(out) || (existsSync(out) && !statSync(out).isFile())) {
    throw new UsageError(`${option}: "${out}" is not a file. Specify a file, such as ${example}.`);
  }
  let folder = dirname(resolve(out));
  while (!existsSync(folder)) folder = dirname(folder);
  if (!statSync(folder).isDirectory())
    throw new UsageError(`${option}: ${folder} is not a folder.`);
  try {
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new UsageError(`${option}: cannot write to ${out} (${messageOf(error)}).`);
  }
}

/** An earlier file of that name stays whole unless this one is. */
export function writeWhole(out: string, bytes: Uint8Array): void {
  const draft = `${out}.${process.pid}.tmp`;
  mkdirSync(dirname(out), { recursive: true });
  try {
    writeFileSync(draft, bytes);
    renameSync(draft, out);
  } finally {
    rmSync(draft, { force: true });
  }
}
