import type { Question } from '../questions/question.ts';
import { valueIn, type Progress } from './progress.ts';

/** A page, as far as a reader's progress hangs on it. */
export interface Unit {
  /** Ticks and notes whose ids start with `SLUG/` belong to the page. */
  readonly slug: string;
  /** The ids of its questions, labs and editors. */
  readonly ids: readonly string[];
}

export interface Chapter extends Unit {
  readonly title: string;
  readonly quiz: readonly Question[];
  readonly predictions: readonly Question[];
}

export const CHALLENGES_PAGE = 'incidents';
/** The note in which a reader signs their export. */
export const NAME_NOTE = 'progress/name';
export const MAX_NAME_LENGTH = 100;

/** An export from the progress page names its course. The stored record does not. */
export type Exported = Progress & { readonly course: { readonly title: string } };

/** The scored questions. One that two chapters ask counts once. */
export function quizOf(chapters: readonly Chapter[]): Question[] {
  const questions = chapters.flatMap(({ quiz }) => quiz);
  return [...new Map(questions.map((question) => [question.id, question])).values()];
}

export function solvedTick(challenge: string): string {
  return `${CHALLENGES_PAGE}/${challenge}`;
}

export function isSolved(progress: Progress, challenge: string): boolean {
  return valueIn(progress, 'ticks', solvedTick(challenge)) === true;
}
