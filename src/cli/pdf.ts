import { Option, type Command } from 'commander';
import { readAgendas, type Agendas } from '../course/agenda/read-agendas.ts';
import { resolveCourse, type CourseChoice } from '../course/course.ts';
import { AuthorError, choices } from '../course/files/author-error.ts';
import { PROJECT_ROOT } from '../course/files/project-root.ts';
import { DEFAULT_LOCALE, LANGUAGES } from '../course/languages.ts';
import { PAPER_FLAG } from '../course/paper/entry.ts';
import { withSite } from '../publish/build-site.ts';
import { PAPERS, printedPages, type Paper } from '../publish/pdf/edition.ts';
import { setUpPrinting } from '../publish/pdf/print/set-up.ts';
import { withContent } from '../publish/with-content.ts';
import { courseChoice, withCourseOptions, type CourseOptions } from './course-options.ts';
import { checkOutFile, writeWhole } from './out-file.ts';
import { UsageError } from './usage-error.ts';

interface Options extends CourseOptions {
  readonly out: string;
  readonly paper: Paper;
  readonly chapter?: string;
  readonly answers: boolean;
  readonly trainer?: boolean;
  readonly agendas?: string;
}

/** Our agendas bend to any course. In a trainer's own, a name that the course lacks is a mistake. */
async function agendasFor(choice: CourseChoice, locale: string, file?: string): Promise<Agendas> {
  const own = readAgendas(file);
  if (file === undefined) return own;
  // These bring the MDX compiler with them.
  const { agendaFaults } = await import('../course/agenda/check-agendas.ts');
  const { readSyllabus } = await import('../course/agenda/syllabus.ts');
  const faults = withContent(choice, (content, course) =>
    agendaFaults(own.agendas, readSyllabus(course, locale, content)),
  );
  if (faults.length > 0) throw new AuthorError(faults.map((cause) => ({ file, cause })));
  return own;
}

async function pdf(options: Options): Promise<void> {
  const { out, paper, chapter, answers, lang = [] } = options;
  if (lang.length > 1) throw new UsageError('--lang: a book can be in only one language.');
  if (options.agendas !== undefined && !options.trainer)
    throw new UsageError("--agendas: only the trainer's guide has agendas. Add --trainer.");
  checkOutFile(out, 'book.pdf');

  const choice = courseChoice(options);
  const course = resolveCourse(PROJECT_ROOT, choice);
  const locale = course.languages[0]?.locale ?? DEFAULT_LOCALE;
  const slugs = printedPages(course);
  if (chapter !== undefined && !slugs.includes(chapter)) {
    throw new UsageError(`--chapter: there is no chapter "${chapter}". ${choices(slugs)}`);
  }

  const agendas = options.trainer ? await agendasFor(choice, locale, options.agendas) : undefined;

  await setUpPrinting([locale]);
  // Loaded only now, so that help and mistakes are answered quickly.
  const { describeBook, printBook, printGuide } = await import('../publish/pdf/print-book.ts');
  console.error('Building the site…');
  const book = await withSite(
    { ...choice, languages: [locale], flags: [PAPER_FLAG, 'no-slides'] },
    (site) =>
      agendas
        ? printGuide(site, { locale, paper, chapter, agendas }, console.error)
        : printBook(site, { locale, paper, chapter, answers }, console.error),
  );
  writeWhole(out, book.bytes);
  console.log(`Wrote ${out}: ${describeBook(book)}`);
}

export function addPdfCommand(program: Command): void {
  const command = program
    .command('pdf')
    .description("print the course as a book, or the trainer's guide")
    .requiredOption('--out <file>', 'the PDF to write')
    .addOption(new Option('--paper <size>', 'the paper size').choices(PAPERS).default('a4'))
    .option('--chapter <slug>', 'print only this chapter, with its terms and answers')
    .option('--no-answers', 'leave out the answer key')
    .addOption(
      new Option('--trainer', "print the trainer's guide: agendas, notes and answers").conflicts(
        'answers',
      ),
    )
    .addOption(
      new Option(
        '--agendas <file>',
        'with --trainer: your own agendas, in place of the ready ones',
      ).conflicts('chapter'),
    );
  withCourseOptions(command).action(pdf);
  const languages = LANGUAGES.map(({ locale }) => locale).join(', ');
  for (const option of command.options.filter(({ long }) => long === '--lang')) {
    option.flags = '--lang <locale>';
    option.description = `the book's language, one of ${languages} (default: the course's first language)`;
  }
}
