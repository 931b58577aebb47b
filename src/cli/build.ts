import type { Command } from 'commander';
import { resolveCourse, type CourseChoice } from '../course/course.ts';
import { PROJECT_ROOT } from '../course/files/project-root.ts';
import { PAPER_FLAG } from '../course/paper/entry.ts';
import { buildSite, type BuildOptions } from '../publish/build-site.ts';
import { setUpPrinting } from '../publish/pdf/print/set-up.ts';
import { baseOption } from './address-options.ts';
import { courseChoice, withCourseOptions, type CourseOptions } from './course-options.ts';
import { checkOutFolder } from './out-folder.ts';

interface Options extends CourseOptions {
  readonly out: string;
  readonly base: string;
  readonly pdf?: boolean;
}

async function withBooks(choice: CourseChoice): Promise<Pick<BuildOptions, 'flags' | 'finish'>> {
  await setUpPrinting(resolveCourse(PROJECT_ROOT, choice).languages.map(({ locale }) => locale));
  const { addBooks } = await import('../publish/pdf/add-books.ts');
  return { flags: ['pdf', PAPER_FLAG], finish: (site) => addBooks(site, console.error) };
}

async function build(options: Options): Promise<void> {
  const { out, base } = options;
  checkOutFolder(out, courseChoice(options));

  const books = options.pdf ? await withBooks(courseChoice(options)) : {};
  console.error('Building the site…');
  const onWait = (): void => console.error(`Waiting for another build to finish with ${out}…`);
  const course = await buildSite({ ...courseChoice(options), ...books, out, base, onWait });
  const locales = course.languages.map(({ locale }) => locale).join(', ');
  console.log(`Wrote ${course.title} (${locales}) to ${out}, to be served at ${base}`);
}

export function addBuildCommand(program: Command): void {
  const command = program
    .command('build')
    .description('build the course as a static site')
    .requiredOption('--out <dir>', 'a new or empty folder, or the folder of an earlier build')
    .addOption(baseOption())
    .option('--pdf', 'also print a PDF book in each language, and link to it (needs Chromium)');
  withCourseOptions(command).action(build);
}
