import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { MAX_ANSWER_BYTES, parseAnswerFile } from '../../course/exam/answer-file.ts';
import type { AnswerFault, AnswerFile } from '../../course/exam/answer-file.ts';
import { identitySchema, type ExamIdentity } from '../../course/exam/identity.ts';
import { EXAM_FILE, EXAM_FILE_VERSION } from '../../course/exam/paper.ts';
import { decodeText } from '../../text/decode-text.ts';
import { messageOf, UsageError } from '../usage-error.ts';

export interface HandedIn {
  readonly path: string;
  readonly file: AnswerFile;
}

export interface Refused {
  readonly path: string;
  readonly cause: string;
}

const FAULTS = {
  unreadable: 'it is damaged or cut off. Ask the learner to save it again.',
  foreign: 'it is not a file that an exam page saved.',
  newer: 'it comes from a newer release. Update Matchbook to mark it.',
};

function describeFault(fault: AnswerFault): string {
  if (fault.fault !== 'altered') return FAULTS[fault.fault];
  return `it is damaged or was edited: the exam page would not have saved its ${JSON.stringify(fault.place)}.`;
}

function textOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error('there is no such file.');
  if (!stats.isFile()) throw new Error('it is not a file. For a folder, specify the files in it.');
  if (stats.size > MAX_ANSWER_BYTES) {
    throw new Error(`it is over the limit of ${MAX_ANSWER_BYTES / 1_000_000} MB.`);
  }
  return decodeText(readFileSync(path));
}

export function readAnswerFile(path: string): HandedIn | Refused {
  try {
    const file = parseAnswerFile(textOf(path));
    return 'fault' in file ? { path, cause: describeFault(file) } : { path, file };
  } catch (error) {
    return { path, cause: messageOf(error) };
  }
}

const examFileSchema = z.object({ version: z.literal(EXAM_FILE_VERSION), exam: identitySchema });

/** @param place A built exam's folder, or the one file of it that says which exam it is. */
export function readBuiltExam(place: string): ExamIdentity {
  try {
    const path = statSync(place).isDirectory() ? join(place, EXAM_FILE) : place;
    return examFileSchema.parse(JSON.parse(textOf(path))).exam;
  } catch {
    throw new UsageError(
      `--exam: ${place} is not a folder that "matchbook exam build" wrote, or its ${EXAM_FILE}.`,
    );
  }
}
