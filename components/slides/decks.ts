import { readBuildPlan } from '../../src/course/build-plan.ts';
import { allChapters } from '../../src/course/course.ts';

/** The chapters that have a deck in this build, in the course's order. */
export function chaptersWithDecks(): string[] {
  const { course, flags } = readBuildPlan();
  return flags.includes('no-slides') ? [] : allChapters(course);
}
