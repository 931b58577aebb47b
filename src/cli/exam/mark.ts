import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { findLikenesses, type MarkedFile } from '../../course/exam/likenesses.ts';
import { markFile, type Marker } from '../../course/exam/mark.ts';
import { DEFAULT_LOCALE } from '../../course/languages.ts';
import { translator } from '../../course/messages/translate.ts';
import { overlayOption, type CourseOptions } from '../course-options.ts';
import { UsageError } from '../usage-error.ts';
import { choiceOptions, seedOption, wholeNumber, withBank } from './options.ts';
import { resultsAsCsv, resultsAsJson, resultsAsText, warningsOf, type Results } from './print.ts';
import { readAnswerFile, type HandedIn } from './read-files.ts';
import { Replayer } from './replayer.ts';
import { sortByExam, type Naming } from './which-exam.ts';

const USUAL_SECONDS = 120;
const MOST_SECONDS = 86_400;

interface Options extends CourseOptions, Naming {
  readonly json?: true;
  readonly csv?: true;
  readonly passMark?: number;
  readonly timeLimit: number;
}

async function markAll(
  files: readonly HandedIn[],
  marker: Omit<Marker, 'replay'>,
  seconds: number,
): Promise<MarkedFile[]> {
  const replayer = new Replayer(seconds);
  const marked: MarkedFile[] = [];
  try {
    for (const { path, file } of files) {
      if (process.stderr.isTTY)
        process.stderr.write(`Marking ${marked.length + 1} of ${files.length}…\r`);
      const marks = await markFile(file, { ...marker, replay: replayer.replay });
      marked.push({ path, file, marks });
    }
  } finally {
    await replayer.stop();
  }
  return marked;
}

async function resultsOf(paths: readonly string[], options: Options): Promise<Results> {
  // Two patterns on a command line may name one file twice.
  const read = [...new Map(paths.map((path) => [resolve(path), path])).values()].map(
    readAnswerFile,
  );
  const handedIn = read.filter((one) => 'file' in one);
  const { exam, namedBy, isCustom, accepted, refused, passMark, t } = withBank(options, (bank) => ({
    ...sortByExam(bank, handedIn, options),
    passMark: options.passMark ?? bank.course.passMark,
    t: translator(bank.catalogueIn(DEFAULT_LOCALE)),
  }));

  const marked = exam ? await markAll(accepted, { exam, passMark, t }, options.timeLimit) : [];
  return {
    exam,
    namedBy,
    isCustom,
    passMark,
    marked,
    refused: [...read.filter((one) => 'cause' in one), ...refused],
    likenesses: exam ? findLikenesses(marked, exam) : [],
  };
}

async function mark(paths: readonly string[], options: Options): Promise<void> {
  const choice = choiceOptions().find((option) => option.attributeName() in options);
  if (choice && options.seed === undefined) {
    throw new UsageError(`--${choice.name()} names an exam only together with --seed.`);
  }

  const results = await resultsOf(paths, options);
  if (options.json) process.stdout.write(resultsAsJson(results));
  else process.stdout.write(options.csv ? resultsAsCsv(results) : resultsAsText(results));
  // Whoever sends the marks to a file must still see these.
  if (options.json ?? options.csv) process.stderr.write(warningsOf(results));

  const isCutShort = results.marked.some(({ marks }) =>
    marks.incidents.some(({ result }) => result === 'not-replayed'),
  );
  if (isCutShort || results.refused.length > 0) process.exitCode = 1;
}

export function addExamMark(exam: Command): void {
  const command = exam
    .command('mark')
    .description("replay each learner's commands on their own variants, and mark their answers")
    .argument('<file...>', 'the files that learners saved')
    .option('--exam <dir>', "the built exam (default: the exam that most learners' files name)")
    .addOption(seedOption('name the exam by the options that built it').conflicts('exam'));
  for (const option of choiceOptions()) command.addOption(option);
  command
    .addOption(overlayOption())
    .option(
      '--pass-mark <percent>',
      "the score that passes (default: the course's)",
      wholeNumber(0, 100),
    )
    .option(
      '--time-limit <seconds>',
      'for replaying one incident',
      wholeNumber(1, MOST_SECONDS),
      USUAL_SECONDS,
    )
    .option('--json', 'write JSON')
    .addOption(new Option('--csv', 'write CSV for a spreadsheet').conflicts('json'))
    .action(mark);
}
