import type { Command } from 'commander';
import { allChapters } from '../course/course.ts';
import { PROJECT_ROOT } from '../course/files/project-root.ts';
import { describeAbsentIncidents } from '../course/overlay/absent-incidents.ts';
import { describeHiddenChapters } from '../course/overlay/hidden-chapters.ts';
import { describeOutdated } from '../course/translations/outdated.ts';
import { withSite } from '../publish/build-site.ts';
import { reviewOverlay } from '../publish/review/review-overlay.ts';
import { layOut } from '../publish/workspace/lay-out.ts';
import { courseChoice, withCourseOptions, type CourseOptions } from './course-options.ts';

async function check(options: CourseOptions): Promise<void> {
  const choice = courseChoice(options);
  console.error('Checking the course…');
  if (choice.overlay === undefined) await withSite(choice, () => undefined);
  else await reviewOverlay(choice.overlay, choice);

  const { course, plan } = layOut(choice);
  if (choice.overlay !== undefined) {
    const warnings = [
      ...describeHiddenChapters(PROJECT_ROOT, choice.overlay),
      ...describeAbsentIncidents(PROJECT_ROOT, choice.overlay, course),
    ];
    for (const line of warnings) console.log(line);
  }
  for (const { locale } of course.languages) {
    const slugs = [...allChapters(course), ...course.tools].filter(
      (slug) => `${locale}/${slug}` in plan.fallbacks,
    );
    if (slugs.length > 0)
      console.log(`Not yet translated into ${locale}, so shown with a notice: ${slugs.join(', ')}`);
    const outdated = describeOutdated(PROJECT_ROOT, choice.overlay, locale, course.omitted);
    for (const line of outdated) console.log(line);
  }
  console.log(`No mistakes in ${course.title}.`);
}

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description(
      'check the settings, pages, labs and questions for mistakes, without writing files',
    );
  withCourseOptions(command).action(check);
}
