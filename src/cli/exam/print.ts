import { RELEASE } from '../../course/exam/exam.ts';
import type { Likeness, MarkedFile } from '../../course/exam/likenesses.ts';
import type { IncidentMark } from '../../course/exam/mark.ts';
import { asCsv, asText } from '../report/print.ts';
import type { Table } from '../report/tables.ts';
import { describeExam } from './options.ts';
import type { Sorted } from './which-exam.ts';

const JSON_VERSION = 1;

export interface Results extends Omit<Sorted, 'accepted'> {
  readonly passMark: number;
  readonly marked: readonly MarkedFile[];
  readonly likenesses: readonly Likeness[];
}

const LIKENESSES = {
  'same-name': 'The same name',
  'disguised-name': 'A name with symbols or look-alike letters, which draw other variants',
  'same-answers': 'The same answers, mistakes included',
  'same-commands': 'The same commands and edits',
};

function describeLikeness({ kind, incident, files }: Likeness): string {
  return `${LIKENESSES[kind]}${incident ? ` in ${incident}` : ''}: ${files.join(', ')}`;
}

function describeDifference({ id }: IncidentMark, path: string): string {
  return `Other output than the learner saw in ${id}, as when work is copied or edited: ${path}`;
}

/** Those that bear on one file, or else all. */
function remarksOf({ marked, likenesses }: Results, only?: string): string[] {
  const bears = (path: string): boolean => only === undefined || path === only;
  const otherReleases = marked
    .filter(({ path, file }) => bears(path) && file.exam.release !== RELEASE)
    .map(
      ({ path, file }) =>
        `Built by Matchbook ${file.exam.release}, but marked by ${RELEASE}: ${path}`,
    );
  const differences = marked
    .filter(({ path }) => bears(path))
    .flatMap(({ path, marks }) =>
      marks.incidents
        .filter((one) => one.replayDiffers)
        .map((one) => describeDifference(one, path)),
    );
  return [
    ...likenesses.filter(({ files }) => files.some(bears)).map(describeLikeness),
    ...differences,
    ...otherReleases,
  ];
}

/** Names, paths and commands are other people's text, which a table keeps to its line. */
function section(heading: string, lines: readonly string[]): string[] {
  if (lines.length === 0) return [];
  return [asText([[[heading], ...lines.map((line) => [`- ${line}`])]])];
}

function headingOf({ exam, namedBy, isCustom, passMark }: Results): string {
  if (!exam) return 'No file could be marked.\n';
  const heading = `Marked as ${describeExam(exam.identity)}. The pass mark is ${passMark}%.\n`;
  if (namedBy === 'trainer') return heading;
  const custom = isCustom ? `, and --seed ${exam.identity.seed} alone builds another` : '';
  const advice = 'Compare its code with the one that "exam build" printed, or add --exam DIR.';
  return `${heading}Only the files say that this is your exam${custom}. ${advice}\n`;
}

function refusalsOf({ refused }: Results): string[] {
  return section(
    'Not marked:',
    refused.map(({ path, cause }) => `${path}: ${cause}`),
  );
}

function describeResult({ result, reasons: [first] }: IncidentMark): string {
  const words = result.replace('-', ' ');
  return first === undefined ? words : `${words}. ${first}`;
}

function incidentLines({ marked }: Results, isShown: (mark: IncidentMark) => boolean): string[] {
  return marked.flatMap(({ file, marks }) =>
    marks.incidents.filter(isShown).map((one) => `${file.name}, ${one.id}: ${describeResult(one)}`),
  );
}

function scoreTable({ exam, marked }: Results): Table {
  const headings = [
    'Learner',
    'Result',
    'Score %',
    'Points',
    `Questions (of ${exam?.questions.length ?? 0})`,
    `Incidents (of ${exam?.incidents.length ?? 0})`,
    'File',
  ];
  const rows = marked.map(({ path, file, marks }) => [
    file.name,
    marks.passed ? 'passed' : 'failed',
    marks.percent,
    marks.points,
    marks.questions.filter(({ right }) => right).length,
    marks.incidents.filter(({ result }) => result === 'solved').length,
    path,
  ]);
  return [headings, ...rows];
}

export function resultsAsText(results: Results): string {
  return [
    headingOf(results),
    ...(results.marked.length > 0 ? [asText([scoreTable(results)])] : []),
    ...section(
      'Incidents that were not solved:',
      incidentLines(results, ({ result }) => result !== 'solved'),
    ),
    ...section('Look at these:', remarksOf(results)),
    ...refusalsOf(results),
  ].join('\n');
}

export function warningsOf(results: Results): string {
  return [
    headingOf(results),
    ...section(
      'Not replayed:',
      incidentLines(results, ({ result }) => result === 'not-replayed'),
    ),
    ...section('Look at these:', remarksOf(results)),
    ...refusalsOf(results),
  ].join('\n');
}

/** One row for each file, so that one which was not marked cannot be overlooked. */
export function resultsAsCsv(results: Results): string {
  const { exam, marked, refused } = results;
  const [scoreHeadings = [], ...scores] = scoreTable(results);
  const incidents = exam?.incidents.map(({ id }) => id) ?? [];
  const headings = [...scoreHeadings, 'Exam', ...incidents, 'Remarks'];
  const rows = marked.map(({ path, marks }, index) => [
    ...(scores[index] ?? []),
    `exam ${exam?.identity.code ?? ''}`,
    ...marks.incidents.map(describeResult),
    remarksOf(results, path).join('; '),
  ]);
  const unmarked = refused.map(({ path, cause }) => {
    const cells: Record<string, string> = { Result: 'not marked', File: path, Remarks: cause };
    return headings.map((heading) => cells[heading] ?? '');
  });
  return asCsv([[headings, ...rows, ...unmarked]]);
}

/** JSON leaves these raw, and a terminal would act on them. */
function escapeControls(json: string): string {
  return json.replace(
    /[\u007f-\u009f\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function resultsAsJson(results: Results): string {
  const { exam, namedBy, passMark, marked, refused, likenesses } = results;
  const report = {
    version: JSON_VERSION,
    exam: exam
      ? {
          code: exam.identity.code,
          seed: exam.identity.seed,
          namedBy,
          incidents: exam.incidents.map(({ id }) => id),
          questions: exam.questions.map(({ id }) => id),
        }
      : null,
    passMark,
    learners: marked.map(({ path, file, marks }) => ({ name: file.name, file: path, ...marks })),
    likenesses,
    notMarked: refused.map(({ path, cause }) => ({ file: path, cause })),
  };
  return `${escapeControls(JSON.stringify(report, null, 2))}\n`;
}
