// What a trainer should look at before trusting the marks. None of it changes one.

import type { Action } from '../session/action.ts';
import type { AnswerFile } from './answer-file.ts';
import type { Exam, ExamIncident } from './exam.ts';
import type { Marks } from './mark.ts';
import { isDisguised, keyOfName } from './name.ts';

/** Two learners may well share fewer mistakes than this by chance. */
const TELLING_MISTAKES = 3;
/** And many take the same first look round, and then give up. */
const TELLING_STEPS = 3;
const STEP_FIELDS = ['type', 'line', 'file', 'text', 'key'];

export interface MarkedFile {
  readonly path: string;
  readonly file: AnswerFile;
  readonly marks: Marks;
}

export interface Likeness {
  readonly kind: 'same-name' | 'disguised-name' | 'same-answers' | 'same-commands';
  readonly incident?: string;
  readonly files: readonly string[];
}

/** Groups of two or more. A file with no key is like no other. */
function alike(
  files: readonly MarkedFile[],
  keyOf: (file: MarkedFile) => string | undefined,
): MarkedFile[][] {
  return [...Map.groupBy(files, keyOf)]
    .filter(([key, group]) => key !== undefined && group.length > 1)
    .map(([, group]) => group);
}

function learnerOf({ file }: MarkedFile): string {
  return keyOfName(file.name);
}

function answersOf({ marks: { questions } }: MarkedFile): string | undefined {
  const mistakes = questions.filter(({ chosen, right }) => chosen !== null && !right);
  return mistakes.length >= TELLING_MISTAKES ? JSON.stringify(questions) : undefined;
}

/** How long each waited is left out, since nobody copies that. */
function stepsOf({ file }: MarkedFile, token: string): Action[] {
  return file.work[token]?.actions.filter(({ type }) => type !== 'pass') ?? [];
}

function isTelling(group: readonly MarkedFile[], { id, token }: ExamIncident): boolean {
  return group.some(
    (one) =>
      stepsOf(one, token).length >= TELLING_STEPS ||
      one.marks.incidents.some((mark) => mark.id === id && mark.result === 'solved'),
  );
}

export function findLikenesses(files: readonly MarkedFile[], exam: Exam): Likeness[] {
  const pathsOf = (group: MarkedFile[]): string[] => group.map(({ path }) => path);
  const hasTwoLearners = (group: MarkedFile[]): boolean => new Set(group.map(learnerOf)).size > 1;

  const names = alike(files, learnerOf).map((group): Likeness => ({
    kind: 'same-name',
    files: pathsOf(group),
  }));
  const disguises = files
    .filter(({ file }) => isDisguised(file.name))
    .map(({ path }): Likeness => ({ kind: 'disguised-name', files: [path] }));
  const answers = alike(files, answersOf)
    .filter(hasTwoLearners)
    .map((group): Likeness => ({ kind: 'same-answers', files: pathsOf(group) }));
  const commands = exam.incidents.flatMap((incident) =>
    alike(files, (file) => JSON.stringify(stepsOf(file, incident.token), STEP_FIELDS))
      .filter((group) => hasTwoLearners(group) && isTelling(group, incident))
      .map((group): Likeness => ({
        kind: 'same-commands',
        incident: incident.id,
        files: pathsOf(group),
      })),
  );
  return [...names, ...disguises, ...answers, ...commands];
}
