import { existsSync, readFileSync } from 'node:fs';
import { resolveCourse, type Course } from './course.ts';

export const PLAN_FILE = 'build-plan.json';

/** What a build was asked for. The CLI leaves it in the workspace for the config and components. */
export interface BuildPlan {
  readonly course: Course;
  /** With both slashes. */
  readonly base: string;
  /** Switches for components, such as "pdf". */
  readonly flags: readonly string[];
  /** For each untranslated page, as `ja/dns`, the locale whose text stands in. */
  readonly fallbacks: Readonly<Record<string, string>>;
}

/** The plan of the running build. Astro run directly in a clone builds Matchbook's own course. */
export function readBuildPlan(): BuildPlan {
  if (existsSync(PLAN_FILE)) return JSON.parse(readFileSync(PLAN_FILE, 'utf8')) as BuildPlan;
  return { course: resolveCourse('.'), base: '/', flags: [], fallbacks: {} };
}
