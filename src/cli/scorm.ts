import { Option, type Command } from 'commander';
import { explaining, withSite } from '../publish/build-site.ts';
import { describeCourse } from '../publish/scorm/describe-course.ts';
import { EDITIONS, type Edition } from '../publish/scorm/packaged-course.ts';
import { STAND_IN_BASE } from '../publish/scorm/relocate.ts';
import { zipSite } from '../publish/scorm/zip-site.ts';
import { courseChoice, withCourseOptions, type CourseOptions } from './course-options.ts';
import { checkOutFile, writeWhole } from './out-file.ts';

interface Options extends CourseOptions {
  readonly out: string;
  readonly edition: Edition;
}

async function writePackage(options: Options): Promise<void> {
  const { out, edition } = options;
  checkOutFile(out, 'course.zip');
  const choice = courseChoice(options);
  const course = await explaining(choice, () => describeCourse(choice, edition));

  console.error('Building the site…');
  const base = `${STAND_IN_BASE}/`;
  writeWhole(
    out,
    await withSite({ ...choice, base, flags: ['no-slides'] }, ({ folder }) =>
      zipSite(folder, course),
    ),
  );

  const locales = course.languages.map(({ locale }) => locale).join(', ');
  console.log(
    `Wrote ${course.title} (${locales}) to ${out}: SCORM ${edition}, pass mark ${course.passMark}%`,
  );
}

export function addScormCommand(program: Command): void {
  const command = program
    .command('scorm')
    .description('package the course for a learning management system')
    .requiredOption('--out <file>', 'the zip file to write')
    .addOption(
      new Option('--edition <edition>', 'the SCORM edition').choices(EDITIONS).default('1.2'),
    );
  withCourseOptions(command).action(writePackage);
}
