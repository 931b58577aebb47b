// The files that the page was given, as the audit reads them. This runs in the worker.

import { InputError } from '../../src/audit/input-error.ts';
import { AUDIT_LIMITS } from '../../src/audit/limits.ts';
import { foldersAbove, textForBuild } from '../../src/audit/repository/source.ts';
import type { Host, Source } from '../../src/audit/repository/source.ts';
import type { OfferedFile } from '../playground/manifests/offered-files.ts';

/** Only a worker has it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(file: Blob): ArrayBuffer };

const CHUNK_BYTES = 1 << 20;

/** As when a file has changed since it was chosen. */
function unreadable(error: unknown, path: string): InputError {
  const cause = error instanceof Error ? error.name : '';
  return new InputError('unreadable', { file: path.slice(1) }, { cause });
}

export class DroppedHost implements Host {
  readonly #files = new Map<string, Blob>();
  readonly #folders: ReadonlySet<string>;

  constructor(offered: readonly OfferedFile[]) {
    for (const { path, file } of offered) {
      // Files from two folders may come with the same name, and nothing else.
      const isTaken = this.#files.has(`/${path}`);
      this.#files.set(isTaken ? `/${path} (${this.#files.size + 1})` : `/${path}`, file);
    }
    this.#folders = new Set([...this.#files.keys()].flatMap(foldersAbove));
  }

  sources(onRead: (bytes: number) => void): Source[] {
    return Array.from(this.#files, ([path, file]) => ({
      path,
      origin: path.lastIndexOf('/') > 0 ? 'found' : 'named',
      async *open() {
        for (let start = 0; start < file.size; start += CHUNK_BYTES) {
          const chunk = await file
            .slice(start, start + CHUNK_BYTES)
            .arrayBuffer()
            .catch((error: unknown) => Promise.reject(unreadable(error, path)));
          yield new Uint8Array(chunk);
          onRead(chunk.byteLength);
        }
      },
    }));
  }

  nameOf(path: string): string {
    return path.slice(1) || '.';
  }

  isFolder(path: string): boolean {
    return this.#folders.has(path);
  }

  read(path: string): string | undefined {
    const file = this.#files.get(path);
    if (!file || file.size > AUDIT_LIMITS.objectLength) return undefined;
    try {
      return textForBuild(new Uint8Array(new FileReaderSync().readAsArrayBuffer(file)));
    } catch (error) {
      throw unreadable(error, path);
    }
  }
}
