// The report as tables, for a terminal or a spreadsheet. Scripts read the headings, so they are
// always in English.

import type { Translate } from '../../course/messages/translate.ts';
import { shareOf, solvedBy, type ClassReport } from '../../course/progress/class/report.ts';
import type { Score } from '../../course/progress/score.ts';
import { describeNotice } from './notices.ts';

export type Cell = string | number;

/** The first row holds the headings. */
export type Table = readonly (readonly Cell[])[];

interface Setting {
  readonly medium: 'text' | 'csv';
  readonly english: Translate;
}

function yesOrNo(fact: boolean): string {
  return fact ? 'yes' : 'no';
}

function learnerTable({ course, learners, incidents }: ClassReport): Table {
  const scored = course.parts.flatMap(({ chapters }) => chapters).filter((one) => one.isScored);
  const headings = [
    'Learner',
    'Status',
    `Chapters (of ${scored.length})`,
    `Answered (of ${course.questions})`,
    'Right',
    'Score %',
    `Incidents (of ${incidents.length})`,
    'File',
  ];
  const rows = learners.map((learner) => {
    const { name, status, finishedChapters, score, files } = learner;
    const figures = [finishedChapters, score.answered, score.right, score.percent];
    return [name, status, ...figures, solvedBy(learner), files.join('; ')];
  });
  return [headings, ...rows];
}

function questionTable({ missed: questions }: ClassReport): Table {
  return [
    ['Question', 'Missed', 'Answered', 'Chose it', 'Wrong option most chosen', 'Prompt'],
    ...questions.map(({ id, missed, answered, commonest, prompt }) => {
      return [id, missed, answered, commonest.chosenBy, commonest.text, prompt];
    }),
  ];
}

function briefly(score: Score | undefined): string {
  if (!score || score.answered === 0) return '-';
  return `${score.right}/${score.answered}${score.answered < score.total ? '…' : ''}`;
}

/** A terminal gets a row for each learner. A spreadsheet gets rows that it can filter and add up. */
function chapterTable({ course, learners }: ClassReport, { medium }: Setting): Table {
  const chapters = course.parts.flatMap(({ name = '', chapters }) =>
    chapters.map((chapter) => ({ ...chapter, part: name })),
  );
  if (medium === 'text') {
    const rows = learners.map((learner) => [
      learner.name,
      ...chapters.map(({ slug }) => briefly(learner.chapters[slug])),
    ]);
    return [['Right/answered', ...chapters.map(({ slug }) => slug)], ...rows];
  }

  const rows = learners.flatMap((learner) =>
    chapters.map(({ part, slug, title, isScored, questions }) => {
      const { answered = 0, right = 0 } = learner.chapters[slug] ?? {};
      return [learner.name, part, slug, title, yesOrNo(isScored), questions, answered, right];
    }),
  );
  const headings = ['Part', 'Chapter', 'Title', 'Scored', 'Questions', 'Answered', 'Right'];
  return [['Learner', ...headings], ...rows];
}

function predictionTable({ predictions }: ClassReport, { medium }: Setting): Table {
  const rows = predictions
    .filter(({ answered }) => answered > 0)
    .flatMap(({ id, answered, options, prompt }) =>
      options.map(({ chosenBy, correct, text }) => {
        const figures = [chosenBy, answered, shareOf(chosenBy, answered)];
        return [id, ...figures, yesOrNo(correct), text, prompt];
      }),
    );
  const headings = ['Prediction', 'Chose it', 'Answered', 'Share %', 'Right', 'Option', 'Prompt'];
  const table = [headings, ...rows];
  return medium === 'text' ? table.map((row) => row.slice(0, -1)) : table;
}

function incidentTable({ incidents }: ClassReport): Table {
  const headings = ['No help', 'With hints', 'Saw solution', 'Not recorded', 'Hints', 'Unsolved'];
  return [
    ['Incident', 'Solved', ...headings, 'Title'],
    ...incidents.map(({ id, solved, outcomes, hints, title }) => {
      const ways = [outcomes.unaided, outcomes.hints, outcomes.solution, outcomes.unrecorded];
      return [id, solved, ...ways, hints, outcomes.unsolved, title];
    }),
  ];
}

function hintTable({ learners }: ClassReport): Table {
  const rows = learners.flatMap(({ name, incidents }) =>
    Object.entries(incidents).map(([id, { isSolved, help }]) => {
      const taken = help ? [help.hints, yesOrNo(help.sawSolution)] : ['', ''];
      return [name, id, yesOrNo(isSolved), ...taken];
    }),
  );
  return [['Learner', 'Incident', 'Solved', 'Hints', 'Saw solution'], ...rows];
}

function fileTable({ notices }: ClassReport, { english }: Setting): Table {
  const rows = notices.map((notice) => [notice.files.join('; '), describeNotice(notice, english)]);
  return [['File', 'Notice'], ...rows];
}

const TABLES = {
  learners: learnerTable,
  questions: questionTable,
  chapters: chapterTable,
  predictions: predictionTable,
  incidents: incidentTable,
  hints: hintTable,
  files: fileTable,
};

export type TableName = keyof typeof TABLES;
export const TABLE_NAMES = Object.keys(TABLES) as TableName[];
/** The first is too long for a terminal, which has the second on stderr. */
const ON_REQUEST: readonly TableName[] = ['hints', 'files'];

export function tablesOf(report: ClassReport, setting: Setting, only?: TableName): Table[] {
  const usual = TABLE_NAMES.filter(
    (name) => setting.medium === 'csv' || !ON_REQUEST.includes(name),
  );
  return (only ? [only] : usual).map((name) => TABLES[name](report, setting));
}
