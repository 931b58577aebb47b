// Fits agendas to the course that a team has composed.

import type { ListedIncident } from '../challenges/read-incident.ts';
import type { LocalisedText } from '../localised-text.ts';
import { fitsInDay, intoDays, intoEvenDays, timeDay, type Day, type Item } from './days.ts';
import { namesOf, narrowLesson, type Lesson } from './lesson.ts';
import type { Agenda, DayShape } from './read-agendas.ts';
import type { Syllabus } from './syllabus.ts';

/** To solve one in pairs, and to discuss it. */
export const INCIDENT_MINUTES = 20;

export interface CourseDay extends Day {
  /** The name of the part of the course that it teaches. */
  readonly part?: LocalisedText | undefined;
  readonly continuesPart: boolean;
}

function lessonItem(lesson: Lesson): Item {
  return { kind: 'lesson', lesson, minutes: lesson.minutes, isEstimate: lesson.isEstimate };
}

function incidentItem(incident: ListedIncident): Item {
  return { kind: 'incident', incident, minutes: INCIDENT_MINUTES, isEstimate: false };
}

function fixedItem(agenda: Agenda, kind: 'welcome' | 'exam' | 'wrapUp'): Item[] {
  const minutes = agenda[kind];
  return minutes === undefined ? [] : [{ kind, minutes, isEstimate: false }];
}

/** The last of `lessons` that an incident needs. */
function lastNeeded({ needs }: ListedIncident, lessons: readonly Lesson[]): Lesson | undefined {
  return lessons.findLast(({ slug }) => needs.includes(slug));
}

function isPrepared({ needs }: ListedIncident, lessons: readonly Lesson[]): boolean {
  return needs.every((need) => lessons.some(({ slug }) => slug === need));
}

function chosenLessons({ chapters }: Agenda, syllabus: Syllabus): Lesson[] {
  return syllabus.lessons.flatMap((lesson) => {
    const choice = chapters.find(({ chapter }) => chapter === lesson.slug);
    if (!choice) return [];
    // A team may have rewritten the chapter, and we cannot choose among their sections.
    const known = lesson.sections.flatMap(namesOf);
    const { sections } = choice;
    return sections?.every((name) => known.includes(name))
      ? narrowLesson(lesson, sections)
      : lesson;
  });
}

/**
 * The agenda's chapters in the course's order, each followed by the incidents that it completes
 * the preparation for. There are no days if the course has none of those chapters.
 */
export function agendaDays(agenda: Agenda, usualDay: DayShape, syllabus: Syllabus): Day[] {
  const lessons = chosenLessons(agenda, syllabus);
  if (lessons.length === 0) return [];

  const incidents = syllabus.incidents.filter(
    (incident) => agenda.incidents.includes(incident.id) && isPrepared(incident, lessons),
  );
  const after = (lesson: Lesson): ListedIncident[] =>
    incidents.filter((incident) => (lastNeeded(incident, lessons) ?? lessons.at(-1)) === lesson);
  const items = [
    ...fixedItem(agenda, 'welcome'),
    ...lessons.flatMap((lesson) => [lessonItem(lesson), ...after(lesson).map(incidentItem)]),
    ...fixedItem(agenda, 'exam'),
    ...fixedItem(agenda, 'wrapUp'),
  ];
  const shape = agenda.day ?? usualDay;
  return intoDays(items, shape, agenda.days).map((day) => timeDay(day, shape));
}

/** Gives each lesson an incident, for as long as the day has room. */
function withPractice(day: readonly Item[], shape: DayShape, syllabus: Syllabus): Item[] {
  const { lessons, incidents } = syllabus;
  const items = [...day];
  for (const item of day) {
    if (item.kind !== 'lesson') continue;
    const incident = incidents.find(
      (one) => isPrepared(one, lessons) && lastNeeded(one, lessons) === item.lesson,
    );
    if (!incident) continue;
    const practice = incidentItem(incident);
    if (fitsInDay([...items, practice], shape)) items.splice(items.indexOf(item) + 1, 0, practice);
  }
  return items;
}

/** Every chapter, over as many days as it takes. Each part of the course starts a day. */
export function courseDays(shape: DayShape, syllabus: Syllabus): CourseDay[] {
  return syllabus.parts.flatMap(({ name, chapters }) => {
    const items = syllabus.lessons.filter(({ slug }) => chapters.includes(slug)).map(lessonItem);
    return intoEvenDays(items, shape).map((day, index) => ({
      ...timeDay(withPractice(day, shape, syllabus), shape),
      part: name,
      continuesPart: index > 0,
    }));
  });
}
