import { readFileSync, statSync } from 'node:fs';
import { parseAnswerFile } from '../../course/exam/answer-file.ts';
import { MAX_EXPORT_BYTES, parseProgress } from '../../course/progress/parse.ts';
import type { Unreadable } from '../../course/progress/class/report.ts';
import type { Progress } from '../../course/progress/progress.ts';
import { decodeText, NotTextError } from '../../text/decode-text.ts';

export function readExport(file: string): Progress | Unreadable {
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) return 'folder';
    if (stats.size > MAX_EXPORT_BYTES) return 'tooLarge';
    const text = decodeText(readFileSync(file));
    const progress = parseProgress(text);
    // A trainer collects both kinds of file from each learner.
    return progress === 'damaged' && !('fault' in parseAnswerFile(text)) ? 'exam' : progress;
  } catch (error) {
    if (error instanceof NotTextError) return 'damaged';
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    return error.code === 'ENOENT' || error.code === 'ENOTDIR' ? 'missing' : 'forbidden';
  }
}
