// Each file says which exam it is for, but one run marks one exam: the trainer's, or else the class's.

import type { Bank } from '../../course/exam/bank.ts';
import { choose, isUsual, selectionOf, type ExamChoice } from '../../course/exam/choose.ts';
import { examOf, RELEASE, type Exam } from '../../course/exam/exam.ts';
import type { ExamIdentity } from '../../course/exam/identity.ts';
import { keyOfName } from '../../course/exam/name.ts';
import { UsageError } from '../usage-error.ts';
import { describeExam } from './options.ts';
import { readBuiltExam, type HandedIn, type Refused } from './read-files.ts';

export interface Naming extends Partial<ExamChoice> {
  readonly exam?: string;
}

export interface Sorted {
  /** Left out when the trainer named none, and no file names one that can be marked. */
  readonly exam: Exam | undefined;
  readonly namedBy: 'trainer' | 'files';
  /** Its seed alone would build another exam. */
  readonly isCustom: boolean;
  readonly accepted: readonly HandedIn[];
  readonly refused: readonly Refused[];
}

const OTHER_COURSE =
  'was made from another version of the course: its incidents or questions are missing here, or have changed. Use the same Matchbook and --overlay as for the build.';

/** The exam again, from this course, or else why it cannot be. */
function rebuilt(bank: Bank, identity: ExamIdentity): Exam | string {
  const { release, code } = identity;
  const selection = selectionOf(bank, identity);
  const exam = selection && examOf(selection);
  if (exam?.identity.code === code) return exam;
  if (release === RELEASE) return OTHER_COURSE;
  return `was made with Matchbook ${release}, and ${RELEASE} does not have the same exam. Mark it with that release.`;
}

function namedExam(bank: Bank, { exam: place, seed, ...choice }: Naming): Exam | undefined {
  if (seed !== undefined) return examOf(choose(bank, { ...choice, seed }));
  if (place === undefined) return undefined;
  const exam = rebuilt(bank, readBuiltExam(place));
  if (typeof exam === 'string') throw new UsageError(`--exam: ${place} ${exam}`);
  return exam;
}

/** The one with the most learners first. In a tie the longer, since a forger would shorten it. */
function examsNamedBy(files: readonly HandedIn[]): ExamIdentity[] {
  const votes = files.map(({ file: { exam } }) => {
    const same = files.filter(({ file }) => file.exam.code === exam.code);
    const learners = new Set(same.map(({ file }) => keyOfName(file.name))).size;
    return { exam, learners, length: exam.incidents.length + exam.questions.length };
  });
  votes.sort((left, right) => right.learners - left.learners || right.length - left.length);
  return [...new Map(votes.map(({ exam }) => [exam.code, exam])).values()];
}

export function sortByExam(bank: Bank, files: readonly HandedIn[], naming: Naming): Sorted {
  const named = namedExam(bank, naming);
  const candidates = new Map(examsNamedBy(files).map((one) => [one.code, rebuilt(bank, one)]));
  const exam = named ?? candidates.values().find((one) => typeof one !== 'string');

  const accepted = files.filter(({ file }) => file.exam.code === exam?.identity.code);
  const refused = files
    .filter((one) => !accepted.includes(one))
    .map(({ path, file }) => {
      const own = candidates.get(file.exam.code);
      const cause =
        typeof own === 'string' ? own : `is for another exam: ${describeExam(file.exam)}.`;
      return { path, cause: `it ${cause}` };
    });
  const isCustom = exam !== undefined && !isUsual(bank, exam.identity);
  return { exam, namedBy: named ? 'trainer' : 'files', isCustom, accepted, refused };
}
