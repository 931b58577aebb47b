import { join } from 'node:path';
import { Option, type Command } from 'commander';
import { DEFAULT_LOCALE } from '../course/languages.ts';
import { readCatalogue } from '../course/messages/read-catalogue.ts';
import { translator, type Translate } from '../course/messages/translate.ts';
import { readMarkedCourse } from '../course/progress/class/marked-course.ts';
import type { ClassReport } from '../course/progress/class/report.ts';
import { withContent } from '../publish/with-content.ts';
import { courseChoice, withCourseOptions, type CourseOptions } from './course-options.ts';
import { checkOutFile, writeWhole } from './out-file.ts';
import { describeNotice } from './report/notices.ts';
import { reportPage } from './report/page/page.ts';
import { asCsv, asText } from './report/print.ts';
import { readClass, type Corrections } from './report/read-class.ts';
import { readExport } from './report/read-export.ts';
import { TABLE_NAMES, tablesOf, type TableName } from './report/tables.ts';
import { USAGE_EXIT, UsageError } from './usage-error.ts';

interface Options extends CourseOptions, Corrections {
  readonly csv?: true;
  readonly json?: true;
  readonly html?: string;
  readonly only?: TableName;
}

/** In `--html exports/*.json`, the first export would be taken for the page's name. */
function checkPageFile(file: string): void {
  checkOutFile(file, 'class.html', '--html');
  if (/\.json$/i.test(file) || typeof readExport(file) !== 'string') {
    throw new UsageError(
      `--html: ${file} looks like an export. Name the page, such as class.html.`,
    );
  }
}

function printed(report: ClassReport, options: Options, english: Translate): string {
  if (options.json) return `${JSON.stringify(report, null, 2)}\n`;
  if (options.csv) return asCsv(tablesOf(report, { medium: 'csv', english }, options.only));
  if (options.html !== undefined) return `Wrote ${options.html}\n`;
  return asText(tablesOf(report, { medium: 'text', english }, options.only));
}

function reportOnClass(files: readonly string[], options: Options): void {
  if (options.html !== undefined) checkPageFile(options.html);
  const { marked, accent, t, english } = withContent(courseChoice(options), (content, course) => {
    const marked = readMarkedCourse(course, content);
    const messagesIn = (locale: string): Translate =>
      translator(readCatalogue(locale, 'ui', join(content, 'i18n')));
    const [t, english] = [messagesIn(marked.locale), messagesIn(DEFAULT_LOCALE)];
    return { marked, accent: course.accent, t, english };
  });

  const { report, isAnyUnreadable } = readClass(files, marked, options);
  for (const notice of report.notices) {
    console.error(`matchbook: ${notice.files.join(', ')}: ${describeNotice(notice, english)}`);
  }
  if (report.learners.length === 0) throw new UsageError('there is no export to report on.');

  if (options.html !== undefined) {
    writeWhole(options.html, Buffer.from(reportPage(report, t, accent)));
  }
  process.stdout.write(printed(report, options, english));
  if (isAnyUnreadable) process.exitCode = USAGE_EXIT;
}

export function addReportCommand(program: Command): void {
  const command = program
    .command('report')
    .description("report on a class's chapters, predictions, missed questions and incidents")
    .argument('<file...>', 'files exported from the progress page')
    .option('--html <file>', 'write the report as one web page')
    .option('--csv', 'print CSV for a spreadsheet')
    .addOption(new Option('--json', 'print JSON').conflicts(['csv', 'only']))
    .addOption(new Option('--only <table>', 'print only this table').choices(TABLE_NAMES))
    .option(
      '--apart <file>',
      'do not merge this export with others of the same name (repeatable)',
      (file: string, earlier: string[] | undefined) => [...(earlier ?? []), file],
    )
    .option('--any-course', 'count exports that seem to come from a different course');
  withCourseOptions(command).action(reportOnClass);
}
