import { listIncidents } from '../../challenges/read-incident.ts';
import type { Course } from '../../course.ts';
import { DEFAULT_LOCALE } from '../../languages.ts';
import { textIn } from '../../localised-text.ts';
import { readChapters } from '../read-chapters.ts';
import { CHALLENGES_PAGE, type Chapter } from '../syllabus.ts';

/** What a class is marked against, in one language. */
export interface MarkedCourse {
  readonly title: string;
  readonly locale: string;
  readonly passMark: number;
  readonly parts: readonly { readonly name?: string; readonly chapters: readonly Chapter[] }[];
  /** The slugs of the chapters that count towards a pass. */
  readonly scored: readonly string[];
  readonly incidents: readonly { readonly id: string; readonly title: string }[];
}

export function readMarkedCourse(course: Course, content: string): MarkedCourse {
  const { title, passMark } = course;
  const locale = course.languages[0]?.locale ?? DEFAULT_LOCALE;
  return {
    title,
    locale,
    passMark,
    parts: course.parts.map(({ name, chapters }) => ({
      name: textIn(name, locale),
      chapters: readChapters(chapters, locale, content),
    })),
    scored: course.chapters,
    incidents: course.tools.includes(CHALLENGES_PAGE) ? listIncidents(locale, content) : [],
  };
}

export function chaptersOf({ parts }: MarkedCourse): Chapter[] {
  return parts.flatMap(({ chapters }) => chapters);
}

export function scoredChapters(course: MarkedCourse): Chapter[] {
  return chaptersOf(course).filter(({ slug }) => course.scored.includes(slug));
}
