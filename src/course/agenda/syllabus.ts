import { listIncidents, type ListedIncident } from '../challenges/read-incident.ts';
import { allChapters, type Course } from '../course.ts';
import { readOutline } from '../outline/read-outline.ts';
import { lessonOf, type Lesson } from './lesson.ts';

/** All that a course has to teach, in its own order. */
export interface Syllabus {
  readonly parts: Course['parts'];
  readonly lessons: readonly Lesson[];
  readonly incidents: readonly ListedIncident[];
}

/** @param content The course's content, with a team's merged into ours. */
export function readSyllabus(course: Course, locale: string, content = 'content'): Syllabus {
  return {
    parts: course.parts,
    lessons: allChapters(course).map((slug) => lessonOf(readOutline(slug, locale, content))),
    incidents: course.tools.includes('incidents') ? listIncidents(locale, content) : [],
  };
}
