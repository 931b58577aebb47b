import { existsSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { allChapters, type Course } from '../../course/course.ts';
import { AuthorError, mistakesOf, unknownName } from '../../course/files/author-error.ts';
import { readYaml } from '../../course/files/read-yaml.ts';
import { commandsOfStep, runLab } from '../../course/labs/run-lab.ts';
import { DEFAULT_LOCALE } from '../../course/languages.ts';
import { embedsOf } from '../../course/outline/outline.ts';
import { readOutline } from '../../course/outline/read-outline.ts';
import { checkKey } from '../../course/questions/check-key.ts';
import { questionFileSchema, type Question } from '../../course/questions/question.ts';
import { allLabs, readAnyLab } from './known-labs.ts';
import { lineWith } from './locate.ts';
import { OWN_CONTENT, type Review } from './review.ts';
import { soundItems } from './sound-items.ts';

const QUESTION_FILE = { kind: 'question', key: 'questions', schema: questionFileSchema } as const;

function ourQuestions(locale: string, name: string, course: Course): Question[] {
  const file = join(OWN_CONTENT, 'quizzes', locale, name);
  if (!existsSync(file) || course.omitted.includes(parse(name).name)) return [];
  return readYaml(file, questionFileSchema).questions;
}

/** Whether its answer key agrees with its command. */
async function isProven(review: Review, path: string, question: Question): Promise<boolean> {
  const { id, check } = question;
  if (!check) return true;
  const file = review.original(path);
  const start = lineWith(file, `id: ${id}`);
  const place = `${file}:${lineWith(file, 'check:', start) ?? 1}`;
  const lab = readAnyLab(review, check.lab);
  try {
    if (review.isInDoubt('lab', check.lab)) return false;
    if (!lab) throw new AuthorError(place, unknownName('lab', check.lab, allLabs(review)));
    const last = commandsOfStep(await runLab(lab, place), check.step, place).at(-1)?.exchange;
    checkKey({ question, file }, `${last?.stdout ?? ''}${last?.stderr ?? ''}`);
    return true;
  } catch (error) {
    review.mistakes.push(...mistakesOf(error));
    return false;
  }
}

/** The chapter of ours that asks each question, of those that readers get in this language. */
function askedByOurChapters(review: Review, course: Course, locale: string): Map<string, string> {
  const ours = allChapters(course).filter(
    (slug) =>
      !review.files.includes(`content/${locale}/${slug}.mdx`) &&
      existsSync(join(OWN_CONTENT, locale, `${slug}.mdx`)) &&
      !course.omitted.includes(slug),
  );
  return new Map(
    ours.flatMap((slug) =>
      embedsOf(readOutline(slug, locale, OWN_CONTENT))
        .filter(({ kind }) => kind !== 'lab' && kind !== 'term')
        .map(({ id }) => [id, slug] as const),
    ),
  );
}

interface QuestionFile {
  readonly path: string;
  readonly locale: string;
  readonly name: string;
  readonly questions: Question[];
}

/** A file with the name of one of ours replaces it, and our pages may still ask what that had. */
function stillAsked(
  review: Review,
  course: Course,
  file: QuestionFile,
  ids: Set<string>,
): Question[] {
  const { path, locale, name } = file;
  const isPublished = review.hasSettings && course.languages.some((one) => one.locale === locale);
  const lost = ourQuestions(locale, name, course).filter(({ id }) => !ids.has(id));
  if (lost.length === 0) return [];

  const chapters = askedByOurChapters(review, course, locale);
  const asked = lost.filter(({ id }) => chapters.has(id));
  const missed = asked.map(({ id }) => id).filter((id) => !review.isInDoubt('question', id));
  if (isPublished && missed.length > 0) {
    const pages = [...new Set(missed.map((id) => chapters.get(id)))].join(', ');
    const cause = `this file replaces Matchbook's ${name}, but its chapter ${pages} still asks ${missed.join(', ')}. Give your file another name, or add those questions.`;
    review.report(path, cause, 1);
  }
  return asked;
}

async function readFiles(
  review: Review,
  ours: ReadonlyMap<string, string>,
): Promise<QuestionFile[]> {
  const files: QuestionFile[] = [];
  for (const path of review.filesIn('quizzes')) {
    const [, , locale = '', name = ''] = path.split('/');
    const questions: Question[] = [];
    for (const question of soundItems(review, path, QUESTION_FILE)) {
      const { id } = question;
      // A file of the same name in another language is a translation.
      const twin = files.find(
        (one) => one.name !== name && one.questions.some((its) => its.id === id),
      );
      const home = twin ? review.original(twin.path) : ours.get(id);
      if (home !== undefined) {
        const line = lineWith(review.original(path), `id: ${id}`);
        review.report(path, `duplicate id "${id}", also in ${home}`, line);
      } else if (await isProven(review, path, question)) questions.push(question);
      else review.doubt('question', id);
    }
    files.push({ path, locale, name, questions });
  }
  return files;
}

/** @returns The id of every question that a page may ask. */
export async function reviewQuestions(review: Review, course: Course): Promise<string[]> {
  const replaced = review.filesIn('quizzes').map((path) => parse(path).base);
  const ours = readdirSync(join(OWN_CONTENT, 'quizzes', DEFAULT_LOCALE)).flatMap((name) =>
    ourQuestions(DEFAULT_LOCALE, name, course).map(({ id }) => ({ id, name })),
  );
  const kept = ours.filter(({ name }) => !replaced.includes(name));
  const homes = new Map(kept.map(({ id, name }) => [id, `Matchbook's ${name}`]));

  const files = await readFiles(review, homes);
  for (const file of files) {
    const sameLanguage = files.filter(({ locale }) => locale === file.locale);
    const ids = new Set(sameLanguage.flatMap(({ questions }) => questions.map(({ id }) => id)));
    file.questions.push(...stillAsked(review, course, file, ids));
    review.keep(file.path, JSON.stringify({ version: 1, questions: file.questions }));
  }
  const inEnglish = ours.filter(
    ({ name }) => !review.files.includes(`content/quizzes/${DEFAULT_LOCALE}/${name}`),
  );
  return [...inEnglish, ...files.flatMap(({ questions }) => questions)].map(({ id }) => id);
}
