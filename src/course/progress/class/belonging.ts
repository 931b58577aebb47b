// Whether an export comes from the course that it is marked against.

import { scoreOf, triesAt } from '../score.ts';
import { CHALLENGES_PAGE, quizOf, solvedTick } from '../syllabus.ts';
import { hasTitle, type ExportFile } from './export-file.ts';
import { chaptersOf, scoredChapters, type MarkedCourse } from './marked-course.ts';
import type { Notice } from './report.ts';

export interface Belonging {
  readonly belongs: boolean;
  readonly notice?: Notice;
}

/** The questions that it answers and the incidents that it solves. */
function idsIn({ progress }: ExportFile): string[] {
  const answered = Object.entries(progress.answers).filter(([, { value }]) => value.length > 0);
  const solved = Object.keys(progress.ticks).filter((id) => id.startsWith(`${CHALLENGES_PAGE}/`));
  return [...answered.map(([id]) => id), ...solved];
}

/** Older exports do not name their course, and two courses may have one title. So ids count too. */
export function belonging(exported: ExportFile, course: MarkedCourse): Belonging {
  const files = [exported.file];
  if (exported.course !== '' && !hasTitle(exported, course.title)) {
    return { belongs: false, notice: { kind: 'otherCourse', files, course: exported.course } };
  }

  const known = new Set([
    ...chaptersOf(course).flatMap(({ ids }) => ids),
    ...course.incidents.map(({ id }) => solvedTick(id)),
  ]);
  // Another course may give a question the same id, and other options.
  for (const question of quizOf(chaptersOf(course))) {
    if (triesAt(exported.progress, question).length === 0) known.delete(question.id);
  }
  const ids = idsIn(exported);
  const [unknown, total] = [ids.filter((id) => !known.has(id)).length, ids.length];
  if (unknown === 0) return { belongs: true };

  const hasScore = scoreOf(exported.progress, quizOf(scoredChapters(course))).answered > 0;
  return !hasScore && unknown > total / 2
    ? { belongs: false, notice: { kind: 'otherQuestions', files } }
    : { belongs: true, notice: { kind: 'someUnknown', files, unknown, total } };
}
