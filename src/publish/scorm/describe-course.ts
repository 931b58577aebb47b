import { join } from 'node:path';
import { allChapters, type Course, type CourseChoice } from '../../course/course.ts';
import { readCatalogue } from '../../course/messages/read-catalogue.ts';
import { narrow } from '../../course/messages/translate.ts';
import { readChapters } from '../../course/progress/read-chapters.ts';
import type { QuestionKey } from '../../course/progress/score.ts';
import { quizOf } from '../../course/progress/syllabus.ts';
import { readQuestions } from '../../course/questions/read-questions.ts';
import { PublishError } from '../publish-error.ts';
import { withContent } from '../with-content.ts';
import { SUSPEND_DATA_LIMITS } from './packaged-course.ts';
import type { Edition, PackagedCourse, PackagedLanguage } from './packaged-course.ts';
import { choicesIn, codeOf } from './runtime/attempt-codes.ts';
import { descriptionOf } from './runtime/interactions.ts';
import { holdsEveryAnswer } from './runtime/suspend-data.ts';

function keyOf({ id, options }: QuestionKey): QuestionKey {
  return { id, options: options.map((option) => ({ id: option.id, correct: option.correct })) };
}

/** Each question once, with the options that it has in any language. */
function allQuestions(content: string, { languages }: Course): QuestionKey[] {
  const byId = new Map<string, QuestionKey>();
  for (const { locale } of languages) {
    for (const [id, { question }] of readQuestions(locale, join(content, 'quizzes'))) {
      const options = [...(byId.get(id)?.options ?? []), ...question.options];
      const distinct = new Map(options.map((option) => [option.id, option]));
      byId.set(id, keyOf({ id, options: [...distinct.values()] }));
    }
  }
  return [...byId.values()];
}

function descriptionsIn(content: string, locale: string, tag: string): Record<string, string> {
  const questions = [...readQuestions(locale, join(content, 'quizzes'))];
  return Object.fromEntries(
    questions.map(([id, { question }]) => [id, descriptionOf(question.prompt, tag)]),
  );
}

/** Refuses a course in which a learner could lose an answer, or be given another. */
export function checkStorable(questions: readonly QuestionKey[], edition: Edition): void {
  const limit = SUSPEND_DATA_LIMITS[edition];
  if (!holdsEveryAnswer(questions.length, limit)) {
    const advice = edition === '1.2' ? 'Use --edition 2004.' : 'Split the course.';
    throw new PublishError(
      `the answers to ${questions.length} questions do not fit in the ${limit} characters that SCORM ${edition} allows. ${advice}`,
    );
  }

  const taken = new Map<string, string>();
  for (const choice of choicesIn(questions)) {
    const name = `option "${choice.option}" of question "${choice.question}"`;
    const other = taken.get(codeOf(choice));
    if (other) {
      throw new PublishError(
        `${name} and ${other} would have the same code in the LMS record. Change the newer id.`,
      );
    }
    taken.set(codeOf(choice), name);
  }
}

export function describeCourse(choice: CourseChoice, edition: Edition): PackagedCourse {
  return withContent(choice, (content, course) => {
    const [first, ...others] = course.languages.map(({ locale, tag }): PackagedLanguage => ({
      locale,
      catalogue: narrow(readCatalogue(locale, 'ui', join(content, 'i18n')), 'lms'),
      quiz: quizOf(readChapters(course.chapters, locale, content)).map(keyOf),
      ...(edition === '2004' && { descriptions: descriptionsIn(content, locale, tag) }),
    }));
    if (!first) throw new PublishError('the course has no language.');

    const questions = allQuestions(content, course);
    checkStorable(questions, edition);
    const folders = ['', ...[...allChapters(course), ...course.tools].map((slug) => `${slug}/`)];
    return {
      edition,
      title: course.title,
      passMark: course.passMark,
      languages: [first, ...others],
      questions,
      pages: course.languages.flatMap(({ locale }) => folders.map((one) => `${locale}/${one}`)),
    };
  });
}
