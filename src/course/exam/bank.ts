// All that a course has to make exams from, keys and solutions included. It never reaches a page.

import { join } from 'node:path';
import { listIncidents, readIncident, type WordedForm } from '../challenges/read-incident.ts';
import type { Incident } from '../challenges/variants/draw.ts';
import { allChapters, type Course } from '../course.ts';
import { DEFAULT_LOCALE, LANGUAGES } from '../languages.ts';
import { readCatalogue } from '../messages/read-catalogue.ts';
import type { Catalogue } from '../messages/translate.ts';
import { readChapters } from '../progress/read-chapters.ts';
import type { Question } from '../questions/question.ts';
import { readQuestions } from '../questions/read-questions.ts';
import { digestOf } from '../session/outcome.ts';

export interface BankQuestion {
  readonly id: string;
  readonly token: string;
  /** The chapter whose quiz asks it. A team may keep a question out of every chapter. */
  readonly chapter: string | undefined;
  /** In English, or else in the first language that has it. */
  readonly original: Question;
  readonly wordedIn: (locale: string) => Question;
}

export interface BankIncident {
  readonly id: string;
  readonly token: string;
  /** The chapters that it needs, whether or not this course has them. */
  readonly needs: readonly string[];
  readonly wordedIn: (locale: string) => Incident<WordedForm>;
}

/** It reads its files when they are needed, so it lasts only as long as they do. */
export interface Bank {
  readonly course: Course;
  readonly questions: readonly BankQuestion[];
  readonly incidents: readonly BankIncident[];
  readonly catalogueIn: (locale: string) => Catalogue;
}

function readBankQuestions(content: string, course: Course): BankQuestion[] {
  const folder = join(content, 'quizzes');
  const byLocale = new Map(LANGUAGES.map(({ locale }) => [locale, readQuestions(locale, folder)]));
  const chapters = readChapters(
    allChapters(course),
    course.languages[0]?.locale ?? DEFAULT_LOCALE,
    content,
  );
  const originals = new Map([...byLocale.values()].toReversed().flatMap((filed) => [...filed]));

  return Array.from(originals, ([id, { question }]) => ({
    id,
    token: digestOf(['question', id]),
    chapter: chapters.find(({ quiz }) => quiz.some((asked) => asked.id === id))?.slug,
    original: question,
    wordedIn: (locale) => byLocale.get(locale)?.get(id)?.question ?? question,
  }));
}

function readBankIncidents(content: string, course: Course): BankIncident[] {
  return listIncidents(DEFAULT_LOCALE, content)
    .filter(({ id }) => course.incidents.includes(id))
    .map(({ id, needs }) => ({
      id,
      token: digestOf(['incident', id]),
      needs: needs.filter((slug) => !course.tools.includes(slug)),
      wordedIn: (locale) => readIncident(id, locale, content),
    }));
}

export function readBank(content: string, course: Course): Bank {
  return {
    course,
    questions: readBankQuestions(content, course),
    incidents: readBankIncidents(content, course),
    catalogueIn: (locale) => readCatalogue(locale, 'ui', join(content, 'i18n')),
  };
}
