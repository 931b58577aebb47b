// The one file that a learner saves. It holds what they did, and no result.

import { z } from 'zod';
import { isRecord } from '../../cluster/json.ts';
import { isTime } from '../progress/parse.ts';
import { isActionList, type Action } from '../session/action.ts';
import { parseStoredJson } from '../work/stored-json.ts';
import { codeOf, identitySchema, tokenSchema } from './identity.ts';
import { isName } from './name.ts';

export const ANSWER_FORMAT = 'matchbook-exam-answers';
export const ANSWER_VERSION = 1;
/** Browsers store less than this. */
export const MAX_ANSWER_BYTES = 20_000_000;

/** The name draws the variant, and the lab has its nodes, so the page never makes these two. */
function isExamWork(value: unknown): value is Action[] {
  return isActionList(value) && value.every(({ type }) => type !== 'draw' && type !== 'nodes');
}

const answerFileSchema = z.strictObject({
  format: z.literal(ANSWER_FORMAT),
  version: z.literal(ANSWER_VERSION),
  exam: identitySchema,
  name: z.string().refine(isName),
  /** By the learner's own clock. It only settles which work is the later when a file is opened. */
  savedAt: z.string().refine(isTime),
  /** An option's token for each question's. */
  answers: z.record(tokenSchema, tokenSchema),
  work: z.record(
    tokenSchema,
    z.strictObject({
      actions: z.custom<readonly Action[]>(isExamWork),
      outcome: z.string().max(40).optional(),
    }),
  ),
});

export type AnswerFile = z.output<typeof answerFileSchema>;

export type AnswerFault =
  | { readonly fault: 'unreadable' | 'foreign' | 'newer' }
  /** The place is a path in the file, such as `work.3fa9c01b22de.actions`. */
  | { readonly fault: 'altered'; readonly place: string };

function placeOf(issue: z.core.$ZodIssue | undefined): string {
  const unknownKeys = issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  return [...(issue?.path ?? []), ...unknownKeys].map((key) => String(key).slice(0, 40)).join('.');
}

/** Where the file disagrees with the exam that it names, if it does. */
function strayPlace({ exam, answers, work }: AnswerFile): string | undefined {
  if (exam.code !== codeOf(exam)) return 'exam';
  if (!Object.keys(answers).every((token) => exam.questions.includes(token))) return 'answers';
  return Object.keys(work).every((token) => exam.incidents.includes(token)) ? undefined : 'work';
}

export function parseAnswerFile(text: string): AnswerFile | AnswerFault {
  const data = parseStoredJson(text);
  if (data === undefined) return { fault: 'unreadable' };
  if (!isRecord(data) || data.format !== ANSWER_FORMAT) return { fault: 'foreign' };
  if (typeof data.version === 'number' && data.version > ANSWER_VERSION) return { fault: 'newer' };

  const parsed = answerFileSchema.safeParse(data);
  if (!parsed.success) return { fault: 'altered', place: placeOf(parsed.error.issues[0]) };
  const place = strayPlace(parsed.data);
  return place === undefined ? parsed.data : { fault: 'altered', place };
}
