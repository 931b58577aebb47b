import { mergeProgress } from '../../src/course/progress/merge.ts';
import { MAX_EXPORT_BYTES, parseProgress } from '../../src/course/progress/parse.ts';
import { decodeText } from '../../src/text/decode-text.ts';
import { progressStore } from './progress-store.ts';

export type ImportOutcome = 'merged' | 'damaged' | 'newer';

async function read(file: File): Promise<ReturnType<typeof parseProgress>> {
  if (file.size > MAX_EXPORT_BYTES) return 'damaged';
  try {
    return parseProgress(decodeText(new Uint8Array(await file.arrayBuffer())));
  } catch {
    return 'damaged';
  }
}

/** A file is taken whole or not at all. */
export async function importProgress(file: File): Promise<ImportOutcome> {
  const imported = await read(file);
  if (typeof imported === 'string') return imported;
  progressStore().update((progress) => mergeProgress(progress, imported));
  return 'merged';
}
