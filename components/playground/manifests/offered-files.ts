// Lists the files that the browser hands over, from a drop, a paste or a chooser.

import { DropError } from './drop-error.ts';
import { DROP_LIMITS } from './limits.ts';

export interface OfferedFile {
  /** With the folders that it came in. */
  readonly path: string;
  readonly file: Blob;
}

/** A project's own files are never in these. */
function isLeftOut(folder: string): boolean {
  return folder.startsWith('.') || folder === 'node_modules';
}

function checkCount(count: number, limit: number): void {
  if (count > limit) throw new DropError('too-many-entries', { limit });
}

export function chosenFiles(files: Iterable<File>, limit = DROP_LIMITS.entries): OfferedFile[] {
  const offered = [...files]
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !path.split('/').slice(1, -1).some(isLeftOut));
  checkCount(offered.length, limit);
  return offered;
}

function answerTo<Value>(
  { fullPath }: FileSystemEntry,
  ask: (resolve: (value: Value) => void, reject: () => void) => void,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    ask(resolve, () => reject(new DropError('unreadable', { file: fullPath.slice(1) })));
  });
}

/** A browser lists a folder a batch at a time. */
async function* entriesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const batch = await answerTo<FileSystemEntry[]>(folder, reader.readEntries.bind(reader));
    if (batch.length === 0) return;
    yield* batch;
  }
}

/** Call this during the event, after which the browser empties the transfer. */
export async function droppedFiles(
  { items, files }: DataTransfer,
  limit = DROP_LIMITS.entries,
): Promise<OfferedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return chosenFiles(files, limit);

  const offered: OfferedFile[] = [];
  // The list grows as its folders are opened.
  for (const entry of entries) {
    if (entry.isFile) {
      const file = await answerTo<File>(entry, (...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      offered.push({ path: entry.fullPath.slice(1), file });
      continue;
    }
    for await (const inner of entriesIn(entry as FileSystemDirectoryEntry)) {
      if (inner.isFile || !isLeftOut(inner.name)) checkCount(entries.push(inner), limit);
    }
  }
  return offered;
}
