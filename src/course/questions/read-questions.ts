import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { AuthorError, unknownName } from '../files/author-error.ts';
import { localisedPath } from '../files/localised-path.ts';
import { readYaml } from '../files/read-yaml.ts';
import { DEFAULT_LOCALE } from '../languages.ts';
import { questionFileSchema, type Question } from './question.ts';

export interface FiledQuestion {
  readonly question: Question;
  readonly file: string;
}

function questionFiles(locale: string, folder: string): string[] {
  const folders = [DEFAULT_LOCALE, locale].map((name) => join(folder, name)).filter(existsSync);
  const names = new Set(folders.flatMap((path) => readdirSync(path)));
  return [...names]
    .filter((name) => /\.ya?ml$/.test(name))
    .sort()
    .map((name) => localisedPath(locale, (language) => join(folder, language, name)));
}

/** Answers are stored by question id, so an id is unique across the whole course. */
export function readQuestions(
  locale: string,
  folder = 'content/quizzes',
): Map<string, FiledQuestion> {
  const byId = new Map<string, FiledQuestion>();
  for (const file of questionFiles(locale, folder)) {
    for (const question of readYaml(file, questionFileSchema).questions) {
      const earlier = byId.get(question.id);
      if (earlier) {
        throw new AuthorError(file, `duplicate id "${question.id}", also in ${earlier.file}`);
      }
      byId.set(question.id, { question, file });
    }
  }
  return byId;
}

export function findQuestion(
  questions: ReadonlyMap<string, FiledQuestion>,
  id: string,
  usedIn: string,
): FiledQuestion {
  const found = questions.get(id);
  if (found) return found;
  throw new AuthorError(usedIn, unknownName('question', id, questions.keys()));
}
