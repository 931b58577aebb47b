// A class's report. `matchbook report --json` prints it as it is, and every other format draws it.

import type { Help } from '../incident-help.ts';
import type { Score, Standing } from '../score.ts';

export interface ReportChapter {
  readonly slug: string;
  readonly number: number;
  readonly title: string;
  readonly isScored: boolean;
  readonly questions: number;
}

/** It has only the chapters with a quiz. */
export interface ReportPart {
  readonly name?: string;
  readonly chapters: readonly ReportChapter[];
}

export interface IncidentWork {
  readonly isSolved: boolean;
  /** Taken before it was first solved. Left out if the export does not say. */
  readonly help?: Help;
}

export interface ReportLearner {
  /** No two learners have the same one. */
  readonly name: string;
  readonly files: readonly string[];
  readonly status: Standing;
  /** Of the scored chapters, as is the score. */
  readonly finishedChapters: number;
  readonly score: Score & { readonly percent: number };
  /** By slug. */
  readonly chapters: Readonly<Record<string, Score>>;
  /** By id, and only those that the learner has begun. */
  readonly incidents: Readonly<Record<string, IncidentWork>>;
}

export interface OptionTally {
  readonly id: string;
  readonly text: string;
  readonly why: string;
  readonly correct: boolean;
  /** The learners whose first try it was. */
  readonly chosenBy: number;
}

export interface QuestionTally {
  readonly id: string;
  /** A slug. */
  readonly chapter: string;
  readonly chapterTitle: string;
  readonly prompt: string;
  readonly answered: number;
  readonly options: readonly OptionTally[];
}

export interface MissedQuestion extends QuestionTally {
  readonly missed: number;
  /** The wrong option that most chose. Of equals, the first in the question. */
  readonly commonest: OptionTally;
}

export const OUTCOMES = ['unaided', 'hints', 'solution', 'unrecorded', 'unsolved'] as const;
/** How far a learner got with an incident that they began. All but the last are solved. */
export type Outcome = (typeof OUTCOMES)[number];

export interface IncidentTally {
  readonly id: string;
  readonly number: number;
  readonly title: string;
  readonly solved: number;
  readonly outcomes: Readonly<Record<Outcome, number>>;
  /** The sum over those who solved it. */
  readonly hints: number;
}

export type Unreadable =
  | 'missing'
  | 'folder'
  | 'forbidden'
  | 'tooLarge'
  | 'damaged'
  | 'newer'
  | 'exam';

/** What the trainer should know about some files. Each kind has a message, `report.notice.KIND`. */
export type Notice = { readonly files: readonly string[] } & (
  | { readonly kind: Unreadable | 'otherQuestions' }
  | { readonly kind: 'otherCourse'; readonly course: string }
  | { readonly kind: 'someUnknown'; readonly unknown: number; readonly total: number }
  | { readonly kind: 'sameHistory' | 'sameName' | 'namesakes'; readonly name: string }
  | { readonly kind: 'sharedHistory'; readonly name: string; readonly other: string }
);

export interface ClassReport {
  readonly version: 1;
  readonly course: {
    readonly title: string;
    readonly locale: string;
    readonly passMark: number;
    /** In the scored chapters. */
    readonly questions: number;
    readonly parts: readonly ReportPart[];
  };
  readonly learners: readonly ReportLearner[];
  readonly predictions: readonly QuestionTally[];
  /** The most missed first. */
  readonly missed: readonly MissedQuestion[];
  readonly incidents: readonly IncidentTally[];
  readonly notices: readonly Notice[];
}

export function outcomeOf({ isSolved, help }: IncidentWork): Outcome {
  if (!isSolved) return 'unsolved';
  if (!help) return 'unrecorded';
  if (help.sawSolution) return 'solution';
  return help.hints > 0 ? 'hints' : 'unaided';
}

/** To the nearest percent. A score is rounded down instead, so that it never shows a pass too soon. */
export function shareOf(part: number, total: number): number {
  return total === 0 ? 0 : Math.round((100 * part) / total);
}

export function solvedBy({ incidents }: ReportLearner): number {
  return Object.values(incidents).filter(({ isSolved }) => isSolved).length;
}
