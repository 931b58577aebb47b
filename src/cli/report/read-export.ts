import { readFileSync, statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { MAX_EXPORT_BYTES, parseProgress } from '../../course/progress/parse.ts';
import { valueIn, type Progress } from '../../course/progress/progress.ts';
import { NAME_NOTE } from '../../course/progress/syllabus.ts';
import { decodeText } from '../../text/decode-text.ts';
import { messageOf, UsageError } from '../usage-error.ts';

export interface Learner {
  /** As they typed it, or else their file's. */
  readonly name: string;
  readonly file: string;
  readonly progress: Progress;
}

const REFUSALS = {
  damaged: 'this is not an export from the progress page, or it is damaged. Ask for a new export.',
  newer: 'this file comes from a newer release. Update Matchbook to read it.',
};

function textOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error('there is no such file.');
  if (stats.isDirectory()) throw new Error('this is a folder. Specify the files in it instead.');
  if (stats.size > MAX_EXPORT_BYTES) throw new Error('this file is too large to be an export.');
  return decodeText(readFileSync(file));
}

export function readExport(file: string): Learner {
  try {
    const progress = parseProgress(textOf(file));
    if (typeof progress === 'string') throw new Error(REFUSALS[progress]);
    const name = valueIn(progress, 'notes', NAME_NOTE)?.trim() || basename(file, extname(file));
    return { name, file, progress };
  } catch (error) {
    throw new UsageError(`${file}: ${messageOf(error)}`);
  }
}
