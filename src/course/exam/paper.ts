// All that a built exam holds. Nothing in these types can tell a right answer from a wrong one.

import type { Lab } from '../labs/lab.ts';
import type { Catalogue } from '../messages/translate.ts';
import type { ExamIdentity } from './identity.ts';

export const EXAM_FILE = 'exam.json';
export const EXAM_FILE_VERSION = 1;
/** A question is worth one point. */
export const INCIDENT_POINTS = 5;

export interface ShownQuestion {
  readonly token: string;
  readonly prompt: string;
  readonly options: readonly { readonly token: string; readonly text: string }[];
}

/** The exam in one language. */
export interface Paper {
  readonly title: string;
  readonly catalogue: Catalogue;
  readonly questions: readonly ShownQuestion[];
}

export interface ExamFile {
  readonly version: typeof EXAM_FILE_VERSION;
  readonly exam: ExamIdentity;
  /** How many each incident has, by its token. */
  readonly variants: Readonly<Record<string, number>>;
  /** By locale. The first is for browsers that ask for none of them. */
  readonly papers: Readonly<Record<string, Paper>>;
}

export interface Task {
  readonly title: string;
  readonly symptom: string;
  readonly goals: readonly string[];
}

export interface VariantFile {
  /** It has no steps, and its id is the incident's token. */
  readonly lab: Lab;
  /** By locale. */
  readonly tasks: Readonly<Record<string, Task>>;
}

/** With the code in the path, no cache can pair one exam with another's labs. */
export function variantPath({ code }: ExamIdentity, token: string, variant: number): string {
  return `labs/${code}/${token}-${variant + 1}.json`;
}
