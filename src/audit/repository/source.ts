import type { Files } from '../../kustomize/folder.ts';
import { parentOf } from '../../process/files/paths.ts';
import { decodeText, NotTextError, type Bytes } from '../../text/decode-text.ts';

export interface Source {
  /** Absolute, with `/`. It decides which files belong together. */
  readonly path: string;
  /** A `found` file was in a folder, and may well be no manifest. A `piped` one has to be. */
  readonly origin: 'found' | 'named' | 'piped';
  /** Called once. A chunk may be overwritten by the next, so whoever keeps one has to copy it. */
  open(): Bytes;
}

/** Where the sources are: a disk, or what was dropped on the page. */
export interface Host extends Files {
  /** What a report calls the file or folder. */
  nameOf(path: string): string;
  /** Runs the user's own Kustomize, if they have asked for that. It gives nothing if that fails. */
  build?: (folder: string) => Promise<Bytes | undefined>;
}

export function foldersAbove(path: string): string[] {
  const parent = parentOf(path);
  return parent === path ? [] : [parent, ...foldersAbove(parent)];
}

export function isKustomization({ path }: { readonly path: string }): boolean {
  return /(?:^|\/)(?:kustomization\.ya?ml|Kustomization)$/.test(path);
}

export function isDataFile({ path }: { readonly path: string }): boolean {
  return /\.(?:ya?ml|json)$/i.test(path);
}

/** A generator may be given a file that is not text, such as a keystore. */
export function textForBuild(bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch (error) {
    if (error instanceof NotTextError) return new TextDecoder().decode(bytes);
    throw error;
  }
}
