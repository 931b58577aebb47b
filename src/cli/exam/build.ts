import type { Command } from 'commander';
import type { Bank } from '../../course/exam/bank.ts';
import { choose, type ExamChoice } from '../../course/exam/choose.ts';
import { examOf, type Exam } from '../../course/exam/exam.ts';
import { publicFiles } from '../../course/exam/public-files.ts';
import { explaining } from '../../publish/build-site.ts';
import { buildExam } from '../../publish/exam/build-exam.ts';
import { shellWord } from '../../text/shell-word.ts';
import { baseOption } from '../address-options.ts';
import { courseChoice, withCourseOptions, type CourseOptions } from '../course-options.ts';
import { checkOutFolder } from '../out-folder.ts';
import { choiceOptions, counted, describeExam, seedOption, withBank } from './options.ts';

interface Options extends CourseOptions, ExamChoice {
  readonly out: string;
  readonly base: string;
  readonly title?: string;
}

function describeContents({ incidents, questions }: Exam): string[] {
  const incidentLines = incidents.map(({ id, variants: { length } }) => {
    const warning = length === 1 ? ', so commands can be copied. Give it `variants.swaps`' : '';
    return `  Incident ${id}: ${counted(length, 'variant')}${warning}`;
  });
  return [...incidentLines, ...questions.map(({ id }) => `  Question ${id}`).sort()];
}

function setExam(bank: Bank, options: Options): { exam: Exam; files: Map<string, object> } {
  const selection = choose(bank, options);
  const exam = examOf(selection);
  const locales = options.lang ?? bank.course.languages.map(({ locale }) => locale);
  const title = options.title?.trim() || undefined;
  return { exam, files: publicFiles(bank, selection, exam, { locales, title }) };
}

async function build(options: Options): Promise<void> {
  const { out, base, overlay } = options;
  const choice = courseChoice(options);
  checkOutFolder(out, choice);
  const { exam, files } = await explaining(choice, () =>
    withBank(options, (bank) => setExam(bank, options)),
  );

  console.error('Building the exam…');
  await buildExam({ ...choice, out, base, files });
  const flags = ['--exam', out, ...(overlay === undefined ? [] : ['--overlay', overlay])];
  const lines = [
    `Wrote ${describeExam(exam.identity)} to ${out}, to be served at ${base}`,
    ...describeContents(exam),
    `To mark it: matchbook exam mark ${flags.map(shellWord).join(' ')} FILE…`,
  ];
  console.log(lines.join('\n'));
}

export function addExamBuild(exam: Command): void {
  const command = exam
    .command('build')
    .description('build an exam as a static site, which holds no answers')
    .addOption(seedOption('chooses the incidents, questions and variants').makeOptionMandatory())
    .requiredOption('--out <dir>', 'a new or empty folder, or the folder of an earlier build')
    .option('--title <text>', "the heading of the page (default: from the course's title)")
    .addOption(baseOption());
  for (const option of choiceOptions()) command.addOption(option);
  withCourseOptions(command).action(build);
}
