import type { Command } from 'commander';
import { PROJECT_ROOT } from '../course/files/project-root.ts';
import { checkLessons } from '../course/overlay/check-lessons.ts';
import { describeOutdated } from '../course/translations/outdated.ts';
import { withSite } from '../publish/build-site.ts';
import { courseChoice, withCourseOptions, type CourseOptions } from './course-options.ts';

async function check(options: CourseOptions): Promise<void> {
  const choice = courseChoice(options);
  console.error('Checking the course…');
  if (choice.overlay !== undefined) await checkLessons(choice.overlay);

  const { course, fallbacks } = await withSite(choice, (site) => site);
  for (const { locale } of course.languages) {
    const slugs = [...course.chapters, ...course.tools].filter(
      (slug) => `${locale}/${slug}` in fallbacks,
    );
    if (slugs.length > 0)
      console.log(`Not yet translated into ${locale}, so shown with a notice: ${slugs.join(', ')}`);
    for (const line of describeOutdated(PROJECT_ROOT, choice.overlay, locale)) console.log(line);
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
