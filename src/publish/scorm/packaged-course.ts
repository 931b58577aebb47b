import type { Catalogue } from '../../course/messages/translate.ts';
import type { QuestionKey } from '../../course/progress/score.ts';

export const EDITIONS = ['1.2', '2004'] as const;
export type Edition = (typeof EDITIONS)[number];

/** How many characters of `suspend_data` an LMS must hold. */
export const SUSPEND_DATA_LIMITS: Record<Edition, number> = { '1.2': 4096, '2004': 64_000 };

export interface PackagedLanguage {
  readonly locale: string;
  readonly catalogue: Catalogue;
  /** The questions that are scored. */
  readonly quiz: readonly QuestionKey[];
  /** By question, as `cmi.interactions.n.description` takes it. SCORM 1.2 has none. */
  readonly descriptions?: Readonly<Record<string, string>>;
}

/** What the package's launcher knows of the course. */
export interface PackagedCourse {
  readonly edition: Edition;
  readonly title: string;
  /** In per cent. */
  readonly passMark: number;
  readonly languages: readonly [PackagedLanguage, ...PackagedLanguage[]];
  /** Every question whose answers are kept, scored or not. */
  readonly questions: readonly QuestionKey[];
  /** Each page's folder, such as `en/dns/`. */
  readonly pages: readonly string[];
}
