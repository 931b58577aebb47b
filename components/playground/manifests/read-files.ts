// Picks the files of a drop that are worth keeping, and reads them.

import { isDataFile, isKustomization } from '../../../src/audit/repository/source.ts';
import { compareText } from '../../../src/text/compare.ts';
import { decodeText, NotTextError } from '../../../src/text/decode-text.ts';
import { DropError } from './drop-error.ts';
import { DROP_LIMITS } from './limits.ts';
import type { OfferedFile } from './offered-files.ts';
import { mentionsObject, unfenced } from './pasted-text.ts';

export interface TextFile {
  readonly path: string;
  readonly text: string;
}

export interface Drop {
  readonly files: readonly TextFile[];
  /** The paths, in a folder, of what is no manifest and no part of a kustomization. */
  readonly skipped: readonly string[];
}

function isInFolder({ path }: { path: string }): boolean {
  return path.includes('/');
}

async function readOne({ path, file }: OfferedFile): Promise<TextFile> {
  try {
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    return { path, text: isDataFile({ path }) ? unfenced(text) : text };
  } catch (error) {
    throw new DropError(error instanceof NotTextError ? 'not-text' : 'unreadable', { file: path });
  }
}

/** The limits are checked before a byte is read. */
function readAll(offered: readonly OfferedFile[]): Promise<TextFile[]> {
  const { files, bytes } = DROP_LIMITS;
  if (offered.length > files) throw new DropError('too-many-files', { limit: files });
  const [largest] = offered.toSorted((left, right) => right.file.size - left.file.size);
  if (largest && offered.reduce((sum, { file }) => sum + file.size, 0) > bytes)
    throw new DropError('too-large', { limit: bytes / 1000, file: largest.path });
  return Promise.all(offered.map(readOne));
}

/** @throws {DropError} */
export async function readDrop(offered: readonly OfferedFile[]): Promise<Drop> {
  const sorted = offered.toSorted((left, right) => compareText(left.path, right.path));
  const kustomizations = await readAll(sorted.filter(isKustomization));
  // A kustomization also reads patches and settings, under any name.
  const words = kustomizations.flatMap(({ text }) => text.split(/[\s"'=/,[\]{}]+/));
  const named = new Set(words);
  const isAskedFor = (file: { path: string }): boolean =>
    !isInFolder(file) || isKustomization(file) || named.has(file.path.split('/').at(-1) ?? '');

  const read = await readAll(sorted.filter((file) => isAskedFor(file) || isDataFile(file)));
  const files = read.filter((file) => isAskedFor(file) || mentionsObject(file.text));
  const [first, second] = files;
  if (!first) throw new DropError('no-manifests');
  if (!second && first.text.trim() === '') throw new DropError('empty', { file: first.path });

  const kept = new Set(files.map(({ path }) => path));
  return { files, skipped: sorted.map(({ path }) => path).filter((path) => !kept.has(path)) };
}
