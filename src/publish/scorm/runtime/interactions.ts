// Answers as an LMS's reports read them. An interaction is only ever added, and never changed.

import { byTime } from '../../../course/progress/entry.ts';
import type { Progress } from '../../../course/progress/progress.ts';
import { triesAt, type QuestionKey, type Try } from '../../../course/progress/score.ts';
import { oneLine } from '../../../text/one-line.ts';
import type { PackagedCourse, PackagedLanguage } from '../packaged-course.ts';
import { DIALECTS } from './editions.ts';
import type { Lms } from './lms.ts';

/** The longest id or description that every LMS must hold. */
const MAX_INTERACTION_LENGTH = 250;

interface Answer extends Try<QuestionKey> {
  readonly question: QuestionKey;
}

export function descriptionOf(prompt: string, languageTag: string): string {
  const text = oneLine(prompt.replaceAll('`', ''));
  const fitting =
    text.length > MAX_INTERACTION_LENGTH
      ? `${oneLine(text.slice(0, MAX_INTERACTION_LENGTH - 1))}…`
      : text;
  return `{lang=${languageTag}}${fitting}`;
}

function idOf({ question }: Answer): string {
  return question.id.slice(0, MAX_INTERACTION_LENGTH);
}

export class Interactions {
  readonly #course: PackagedCourse;
  readonly #lms: Lms;
  readonly #began = Date.now();
  /** The index of the next. Left out if the LMS takes none, or no more. */
  #count: number | undefined;
  /** The questions of which the LMS has an answer. */
  readonly #reported: Set<string> = new Set();
  /** Those of this session, as `ID TIME`. */
  readonly #sent = new Set<string>();

  /** @param resumed The record with which the session begins. */
  constructor(course: PackagedCourse, lms: Lms, resumed: Progress) {
    this.#course = course;
    this.#lms = lms;
    const count = lms.get('cmi.interactions._count');
    if (!/^\d{1,5}$/.test(count)) return;
    this.#count = Number(count);

    // Where they cannot be read back, they are known to have been added in the order of the answers.
    const ids = DIALECTS[course.edition].canReadInteractions
      ? Array.from({ length: this.#count }, (_, index) => lms.get(`cmi.interactions.${index}.id`))
      : [];
    const earliest = this.#answersIn(resumed).slice(0, this.#count).map(idOf);
    this.#reported = new Set(ids.some((id) => id !== '') ? ids : earliest);
  }

  /** Adds the answers of this session, and any older one to a question that the LMS lacks. */
  report(progress: Progress, language: PackagedLanguage): void {
    for (const answer of this.#answersIn(progress)) {
      const key = `${idOf(answer)} ${answer.at}`;
      const isNew = Date.parse(answer.at) >= this.#began && !this.#sent.has(key);
      if (!isNew && this.#reported.has(idOf(answer))) continue;
      // A resumed record has only the day of an answer.
      this.#add(answer, isNew ? new Date(answer.at) : undefined, language);
      this.#reported.add(idOf(answer));
      this.#sent.add(key);
    }
  }

  /** First tries, since those are what is scored. */
  #answersIn(progress: Progress): Answer[] {
    const firstTry = (question: QuestionKey): Answer[] => {
      const [first] = triesAt(progress, question);
      return first ? [{ ...first, question }] : [];
    };
    return this.#course.questions.flatMap(firstTry).sort(byTime);
  }

  #add(answer: Answer, time: Date | undefined, { quiz, descriptions }: PackagedLanguage): void {
    if (this.#count === undefined) return;
    const place = `cmi.interactions.${this.#count}`;
    const isTaken = this.#lms.set(`${place}.id`, idOf(answer));
    this.#count = isTaken ? this.#count + 1 : undefined;
    if (!isTaken) return;

    const { id, options } = answer.question;
    const interaction = { options, chosen: answer.option, time, description: descriptions?.[id] };
    const values: Record<string, string | undefined> = {
      type: 'choice',
      weighting: quiz.some((scored) => scored.id === id) ? '1' : '0',
      ...DIALECTS[this.#course.edition].interaction(interaction),
    };
    // Each of these is optional, so an LMS may refuse any.
    for (const [name, value] of Object.entries(values)) {
      if (value !== undefined) this.#lms.set(`${place}.${name}`, value);
    }
  }
}
