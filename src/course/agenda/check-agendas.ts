import { unknownName } from '../files/author-error.ts';
import { namesOf } from './lesson.ts';
import type { Agenda } from './read-agendas.ts';
import type { Syllabus } from './syllabus.ts';

function chapterFaults({ chapters }: Agenda, { lessons }: Syllabus): string[] {
  return chapters.flatMap(({ chapter, sections = [] }, index) => {
    const lesson = lessons.find(({ slug }) => slug === chapter);
    if (!lesson)
      return unknownName(
        'chapter',
        chapter,
        lessons.map((one) => one.slug),
      );
    if (chapters.findIndex((one) => one.chapter === chapter) < index)
      return `chapter "${chapter}" is listed twice.`;
    const known = new Set(lesson.sections.flatMap(namesOf));
    return sections
      .filter((name) => !known.has(name))
      .map((name) => `in chapter "${chapter}", ${unknownName('section', name, known)}`);
  });
}

function incidentFaults(agenda: Agenda, { incidents }: Syllabus): string[] {
  return agenda.incidents.flatMap((id) => {
    const incident = incidents.find((one) => one.id === id);
    if (!incident)
      return unknownName(
        'incident',
        id,
        incidents.map((one) => one.id),
      );
    return incident.needs
      .filter((need) => !agenda.chapters.some(({ chapter }) => chapter === need))
      .map((need) => `incident "${id}" needs the chapter "${need}". Add it to the agenda.`);
  });
}

/** Whatever the agendas name that a timetable would have to leave out. */
export function agendaFaults(agendas: readonly Agenda[], syllabus: Syllabus): string[] {
  return agendas.flatMap((agenda) =>
    [...chapterFaults(agenda, syllabus), ...incidentFaults(agenda, syllabus)].map(
      (fault) => `agenda "${agenda.id}": ${fault}`,
    ),
  );
}
