import { readBuildPlan } from './build-plan.ts';
import type { Course } from './course.ts';
import type { Language } from './languages.ts';

/** The pages being built, by slug, in reading order. */
export function publishedPages(): Pick<Course, 'parts' | 'chapters' | 'further' | 'tools'> {
  return readBuildPlan().course;
}

export function publishedLanguages(): readonly Language[] {
  return readBuildPlan().course.languages;
}
