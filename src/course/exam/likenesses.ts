// What a trainer should look at before trusting the marks. None of it changes one.

import type { AnswerFile } from './answer-file.ts';
import type { Exam } from './exam.ts';
import type { Marks } from './mark.ts';
import { keyOfName } from './name.ts';

/** Two learners may well share fewer mistakes than this by chance. */
const TELLING_MISTAKES = 3;

export interface MarkedFile {
  readonly path: string;
  readonly file: AnswerFile;
  readonly marks: Marks;
}

export interface Likeness {
  readonly kind: 'same-name' | 'same-answers' | 'same-commands';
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
function stepsOf({ file }: MarkedFile, token: string): string | undefined {
  const steps = file.work[token]?.actions.filter(({ type }) => type !== 'pass') ?? [];
  const fields = ['type', 'line', 'file', 'text', 'key'];
  return steps.length > 0 ? JSON.stringify(steps, fields) : undefined;
}

export function findLikenesses(files: readonly MarkedFile[], exam: Exam): Likeness[] {
  const pathsOf = (group: MarkedFile[]): string[] => group.map(({ path }) => path);
  const amongLearners = (keyOf: (file: MarkedFile) => string | undefined): string[][] =>
    alike(files, keyOf)
      .filter((group) => new Set(group.map(learnerOf)).size > 1)
      .map(pathsOf);

  return [
    ...alike(files, learnerOf).map((group): Likeness => ({ kind: 'same-name', files: pathsOf(group) })),
    ...amongLearners(answersOf).map((paths): Likeness => ({ kind: 'same-answers', files: paths })),
    ...exam.incidents.flatMap(({ id, token }) =>
      amongLearners((file) => stepsOf(file, token)).map(
        (paths): Likeness => ({ kind: 'same-commands', incident: id, files: paths }),
      ),
    ),
  ];
}
