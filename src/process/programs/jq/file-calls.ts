// The system calls through which jq reads and writes. They reach only the process's own files.

import { WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import { sizeOfTexts, type Heap } from './heap.ts';
import type { Journal, Source } from './journal.ts';

/** WASI's numbers. */
const ERRNO = { badDescriptor: 8, invalid: 28, isFolder: 31, missing: 44, cannotSeek: 70 };
const REGULAR_FILE = 4;
const MODES = { file: 0o100644, folder: 0o040755 };
const [STAT_SIZE, STAT_MODE] = [96, 4];

interface OpenFile {
  /** A folder has none. */
  readonly source: Source | undefined;
  offset: number;
}

export type Calls<Name extends string> = Record<Name, (...args: number[]) => number | undefined>;

type FileCall = 'open' | 'close' | 'read' | 'write' | 'seek' | 'describe';
type PathCall = 'stat' | 'fstat' | 'fstatat' | 'readlink' | 'getcwd';

export function fileCalls(
  process: Process,
  journal: Journal,
  heap: Heap,
): Calls<FileCall | PathCall> {
  const { files } = process;
  const standardInput = { source: journal.open('/dev/stdin'), offset: 0 };
  const opened: (OpenFile | undefined)[] = [standardInput, undefined, undefined];

  function report(kind: keyof typeof MODES | undefined, address: number): number {
    if (!kind) return -ERRNO.missing;
    heap.bytes.fill(0, address, address + STAT_SIZE);
    heap.setInts(address + STAT_MODE, MODES[kind]);
    return 0;
  }

  return {
    open(_folder, address) {
      const path = heap.text(address);
      const source = journal.open(path);
      if (!source && files.kindOf(path) !== 'folder') return -ERRNO.missing;
      return opened.push({ source, offset: 0 }) - 1;
    },
    close: () => 0,
    read(descriptor, vectors, count, result) {
      const file = opened[descriptor];
      if (!file?.source) return file && descriptor > 0 ? ERRNO.isFolder : ERRNO.badDescriptor;
      const available = file.source.from(file.offset);
      let length = 0;
      for (const buffer of heap.buffers(vectors, count)) {
        const part = available.subarray(length, length + buffer.length);
        buffer.set(part);
        length += part.length;
      }
      file.offset += length;
      heap.setInts(result, length);
      return 0;
    },
    write(descriptor, vectors, count, result) {
      process.spend(WORK_COSTS.jqWrite);
      let length = 0;
      for (const buffer of heap.buffers(vectors, count)) {
        journal.write(descriptor, buffer);
        length += buffer.length;
      }
      heap.setInts(result, length);
      return 0;
    },
    seek: () => ERRNO.cannotSeek,
    // Nothing is a terminal, so jq uses no colours unless it is asked to.
    describe(_descriptor, address) {
      heap.setInts(address, REGULAR_FILE);
      return 0;
    },
    stat: (path, address) => report(files.kindOf(heap.text(path)), address),
    fstat: (descriptor, address) => report(opened[descriptor]?.source ? 'file' : 'folder', address),
    fstatat: (_folder, path, address) => report(files.kindOf(heap.text(path)), address),
    readlink: (_folder, path) => (files.kindOf(heap.text(path)) ? -ERRNO.invalid : -ERRNO.missing),
    getcwd(address, size) {
      const length = sizeOfTexts([files.folder]);
      return length > size ? -ERRNO.invalid : heap.setText(address, files.folder) - address;
    },
  };
}
