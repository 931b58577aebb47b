import { allChapters } from '../course.ts';
import { choices } from '../files/author-error.ts';
import type { Bank, BankIncident, BankQuestion } from './bank.ts';
import type { ExamIdentity } from './identity.ts';
import { shuffled } from './lots.ts';

export const USUAL_COUNTS = { incidents: 4, questions: 20 };

export interface ExamChoice {
  readonly seed: number;
  readonly chapters?: readonly string[];
  readonly incidents?: readonly string[];
  readonly questions?: readonly string[];
  readonly incidentCount?: number;
  readonly questionCount?: number;
}

export interface Selection {
  readonly seed: number;
  readonly incidents: readonly BankIncident[];
  readonly questions: readonly BankQuestion[];
}

/** The course has no such exam to give. */
export class ChoiceError extends Error {}

function requireAmong(known: readonly string[], named: readonly string[], noun: string): void {
  const unknown = named.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new ChoiceError(`the course has no ${noun} "${unknown}". ${choices(known)}`);
}

function named<Item extends { readonly id: string }>(
  all: readonly Item[],
  ids: readonly string[],
  noun: string,
): Item[] {
  requireAmong(
    all.map(({ id }) => id),
    ids,
    noun,
  );
  return all.filter(({ id }) => ids.includes(id));
}

/** Takes one from each topic in turn, and keeps the order of the pool. */
function spread<Item extends { readonly token: string }>(
  pool: readonly Item[],
  topicOf: (item: Item) => string | undefined,
  count: number,
  seed: number,
): Item[] {
  const topics = [...Map.groupBy(shuffled(pool, [seed]), topicOf).values()];
  const chosen = topics
    .flatMap((items) => items.map((item, round) => ({ item, round })))
    .sort((left, right) => left.round - right.round)
    .slice(0, count)
    .map(({ item }) => item);
  return pool.filter((item) => chosen.includes(item));
}

function requireEnough(pool: readonly unknown[], count: number | undefined, noun: string): void {
  if (count === undefined || count <= pool.length) return;
  throw new ChoiceError(`you asked for ${count} ${noun}, but can choose from only ${pool.length}.`);
}

function select(bank: Bank, choice: ExamChoice): Selection {
  const { seed, chapters = bank.course.chapters, incidentCount, questionCount } = choice;
  requireAmong(allChapters(bank.course), chapters, 'chapter');
  const isCovered = (slug: string | undefined): boolean => chapters.includes(slug ?? '');
  const incidentPool = choice.incidents
    ? named(bank.incidents, choice.incidents, 'incident')
    : bank.incidents.filter(({ needs }) => needs.every(isCovered));
  const questionPool = choice.questions
    ? named(bank.questions, choice.questions, 'question')
    : bank.questions.filter(({ chapter }) => isCovered(chapter));
  requireEnough(incidentPool, incidentCount, 'incidents');
  requireEnough(questionPool, questionCount, 'questions');

  const incidents = spread(
    incidentPool,
    ({ needs }) => needs.at(-1),
    incidentCount ?? choice.incidents?.length ?? USUAL_COUNTS.incidents,
    seed,
  );
  const questions = spread(
    questionPool,
    ({ chapter }) => chapter,
    questionCount ?? choice.questions?.length ?? USUAL_COUNTS.questions,
    seed,
  );
  return { seed, incidents, questions: shuffled(questions, [seed]) };
}

export function choose(bank: Bank, choice: ExamChoice): Selection {
  const selection = select(bank, choice);
  if (selection.incidents.length + selection.questions.length > 0) return selection;
  throw new ChoiceError('that leaves the exam with no incident and no question.');
}

/** Whether its seed gives this exam with no other option. */
export function isUsual(bank: Bank, exam: ExamIdentity): boolean {
  const { incidents, questions } = select(bank, { seed: exam.seed });
  const tokens = [...incidents, ...questions].map(({ token }) => token);
  return tokens.join() === [...exam.incidents, ...exam.questions].join();
}

/** What an exam was made from, unless this course lacks some of it. */
export function selectionOf(bank: Bank, exam: ExamIdentity): Selection | undefined {
  function find<Item extends { readonly token: string }>(
    all: readonly Item[],
    tokens: readonly string[],
  ): Item[] {
    return tokens.flatMap((token) => all.find((item) => item.token === token) ?? []);
  }
  const incidents = find(bank.incidents, exam.incidents);
  const questions = find(bank.questions, exam.questions);
  const found = incidents.length + questions.length;
  const isWhole = found > 0 && found === exam.incidents.length + exam.questions.length;
  return isWhole ? { seed: exam.seed, incidents, questions } : undefined;
}
