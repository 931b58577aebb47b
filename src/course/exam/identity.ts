// Which exam this is. The built folder and every answer file carry it.

import { z } from 'zod';
import { digestOf } from '../session/outcome.ts';

export const MAX_EXAM_SEED = 999_999_999;

/** Stands for an author's id, which may well name the fault or the right answer. */
export const tokenSchema = z.string().regex(/^[\da-f]{12}$/);

const tokens = z.array(tokenSchema).refine((list) => new Set(list).size === list.length);

export const identitySchema = z.object({
  /** A digest of all but the release, for a trainer to compare. It is no signature. */
  code: tokenSchema,
  /** The version of Matchbook that built it. Any other that draws the same content can mark it. */
  release: z.string().regex(/^[\w.+-]{1,40}$/),
  seed: z.int().min(0).max(MAX_EXAM_SEED),
  incidents: tokens,
  questions: tokens,
  /** A digest of the labs and the questions as learners get them. No key goes into it. */
  content: tokenSchema,
});

export type ExamIdentity = z.output<typeof identitySchema>;

export function codeOf(exam: Omit<ExamIdentity, 'code'>): string {
  return digestOf([exam.seed, exam.incidents, exam.questions, exam.content]);
}
