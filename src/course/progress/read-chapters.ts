import { join } from 'node:path';
import { embedsOf, type Embed } from '../outline/outline.ts';
import { readOutline } from '../outline/read-outline.ts';
import type { Question } from '../questions/question.ts';
import { findQuestion, readQuestions } from '../questions/read-questions.ts';
import type { Chapter } from './syllabus.ts';

/** What progress needs of each chapter's outline, with the questions in place of their ids. */
export function readChapters(
  slugs: readonly string[],
  locale: string,
  content = 'content',
): Chapter[] {
  const questions = readQuestions(locale, join(content, 'quizzes'));

  return slugs.map((slug) => {
    const outline = readOutline(slug, locale, content);
    const embeds = embedsOf(outline).filter(({ kind }) => kind !== 'term');
    const askedAs = (role: Embed['kind']): Question[] =>
      embeds
        .filter(({ kind }) => kind === role)
        .map(({ id, line }) => findQuestion(questions, id, `${outline.file}:${line}`).question);
    return {
      slug,
      title: outline.title,
      ids: embeds.map(({ id }) => id),
      quiz: askedAs('quiz'),
      predictions: askedAs('prediction'),
    };
  });
}
