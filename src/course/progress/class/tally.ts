// Marks a class.

import type { Question } from '../../questions/question.ts';
import { hasOwnSteps } from '../../work/work.ts';
import { helpWith } from '../incident-help.ts';
import { valueIn, type Progress } from '../progress.ts';
import { percentOf, scoreOf, standingOf, triesAt } from '../score.ts';
import { isSolved, quizOf, type Chapter } from '../syllabus.ts';
import type { Learner } from './learners.ts';
import { chaptersOf, scoredChapters, type MarkedCourse } from './marked-course.ts';
import { outcomeOf, type ClassReport, type IncidentTally, type IncidentWork } from './report.ts';
import type { MissedQuestion, Notice, QuestionTally, ReportLearner, ReportPart } from './report.ts';

function hasQuiz({ quiz }: Chapter): boolean {
  return quiz.length > 0;
}

function partsOf(course: MarkedCourse): ReportPart[] {
  const slugs = chaptersOf(course).map(({ slug }) => slug);
  const parts = course.parts.map(({ name, chapters }) => ({
    name,
    chapters: chapters.filter(hasQuiz).map(({ slug, title, quiz }) => ({
      slug,
      number: slugs.indexOf(slug) + 1,
      title,
      isScored: course.scored.includes(slug),
      questions: quiz.length,
    })),
  }));
  return parts.filter(({ chapters }) => chapters.length > 0);
}

function incidentWork(progress: Progress, course: MarkedCourse): Record<string, IncidentWork> {
  const begun: Record<string, IncidentWork> = {};
  for (const { id } of course.incidents) {
    const work = { isSolved: isSolved(progress, id), help: helpWith(progress, id) };
    const lab = valueIn(progress, 'labs', id);
    if (work.isSolved || work.help || (lab && hasOwnSteps(lab))) begun[id] = work;
  }
  return begun;
}

function mark({ name, files, progress }: Learner, course: MarkedCourse): ReportLearner {
  const scored = scoredChapters(course).filter(hasQuiz);
  const score = scoreOf(progress, quizOf(scored));
  const finished = scored.filter(({ quiz }) => scoreOf(progress, quiz).answered === quiz.length);
  const withQuiz = chaptersOf(course).filter(hasQuiz);
  return {
    name,
    files,
    status: standingOf(score, course.passMark),
    finishedChapters: finished.length,
    score: { ...score, percent: percentOf(score.right, score.total) },
    chapters: Object.fromEntries(withQuiz.map(({ slug, quiz }) => [slug, scoreOf(progress, quiz)])),
    incidents: incidentWork(progress, course),
  };
}

function tally(question: Question, chapter: Chapter, learners: readonly Learner[]): QuestionTally {
  const chosen = learners.flatMap(({ progress }) => triesAt(progress, question)[0]?.option ?? []);
  return {
    id: question.id,
    chapter: chapter.slug,
    chapterTitle: chapter.title,
    prompt: question.prompt,
    answered: chosen.length,
    options: question.options.map(({ id, text, why, correct }) => {
      const chosenBy = chosen.filter((option) => option.id === id).length;
      return { id, text, why, correct, chosenBy };
    }),
  };
}

/** A question that two chapters ask is listed under the first. */
function tallies(
  role: 'quiz' | 'predictions',
  course: MarkedCourse,
  learners: readonly Learner[],
): QuestionTally[] {
  return chaptersOf(course)
    .flatMap((chapter) => chapter[role].map((question) => tally(question, chapter, learners)))
    .filter(({ id }, index, all) => all.findIndex((other) => other.id === id) === index);
}

function ifMissed(question: QuestionTally): MissedQuestion[] {
  const wrong = question.options.filter(({ correct }) => !correct);
  const missed = wrong.reduce((sum, { chosenBy }) => sum + chosenBy, 0);
  const [commonest] = wrong.toSorted((left, right) => right.chosenBy - left.chosenBy);
  return commonest && missed > 0 ? [{ ...question, missed, commonest }] : [];
}

function incidentTallies(course: MarkedCourse, marked: readonly ReportLearner[]): IncidentTally[] {
  return course.incidents.map(({ id, title }, index) => {
    const begun = marked.flatMap(({ incidents }) => incidents[id] ?? []);
    const solved = begun.filter((work) => work.isSolved);
    const outcomes = { unaided: 0, hints: 0, solution: 0, unrecorded: 0, unsolved: 0 };
    for (const work of begun) outcomes[outcomeOf(work)] += 1;
    const hints = solved.reduce((sum, { help }) => sum + (help?.hints ?? 0), 0);
    return { id, number: index + 1, title, solved: solved.length, outcomes, hints };
  });
}

export function reportOn(
  learners: readonly Learner[],
  course: MarkedCourse,
  notices: readonly Notice[],
): ClassReport {
  const { title, locale, passMark } = course;
  const questions = quizOf(scoredChapters(course)).length;
  const marked = learners.map((learner) => mark(learner, course));
  return {
    version: 1,
    course: { title, locale, passMark, questions, parts: partsOf(course) },
    learners: marked,
    predictions: tallies('predictions', course, learners),
    missed: tallies('quiz', course, learners)
      .flatMap(ifMissed)
      .sort((left, right) => right.missed - left.missed || left.answered - right.answered),
    incidents: incidentTallies(course, marked),
    notices,
  };
}
