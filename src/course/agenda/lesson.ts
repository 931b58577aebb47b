// How long a chapter takes to teach.

import { isPresented, type BlockKind, type Outline, type Section } from '../outline/outline.ts';
import type { SectionKind } from '../outline/outline.ts';

export interface Duration {
  readonly minutes: number;
  /** Some of the time was not given by an author. */
  readonly isEstimate: boolean;
}

export interface TimedSection extends Duration {
  readonly kind: SectionKind | 'quiz';
  readonly section: Section;
}

/** A chapter, or the chosen sections of one. */
export interface Lesson extends Duration {
  readonly slug: string;
  readonly title: string;
  readonly sections: readonly TimedSection[];
  readonly isWhole: boolean;
}

// These rates bring the estimate for each of our chapters near the minutes in its notes.
const LAB_MINUTES = 5;
const QUESTION_MINUTES = 2;
const QUIZ_QUESTION_MINUTES = 1;
const BLOCK_MINUTES = 0.5;
const COUNTED_APART = new Set<BlockKind>(['heading', 'speaker-notes', 'lab', 'question', 'quiz']);

export function estimateMinutes({ blocks, embeds }: Section): number {
  const embedded = (...kinds: string[]): number =>
    embeds.filter(({ kind }) => kinds.includes(kind)).length;
  // Some labs have no id, and some are nested in another block.
  const labs = Math.max(embedded('lab'), blocks.filter(({ kind }) => kind === 'lab').length);
  const minutes =
    labs * LAB_MINUTES +
    embedded('prediction', 'checkpoint') * QUESTION_MINUTES +
    embedded('quiz') * QUIZ_QUESTION_MINUTES +
    blocks.filter(({ kind }) => !COUNTED_APART.has(kind)).length * BLOCK_MINUTES;
  return Math.max(1, Math.ceil(minutes));
}

export function totalOf(durations: readonly Duration[]): Duration {
  return {
    minutes: durations.reduce((sum, { minutes }) => sum + minutes, 0),
    isEstimate: durations.some(({ isEstimate }) => isEstimate),
  };
}

export function timeSection(section: Section): TimedSection {
  const isQuiz = section.kind === 'prose' && section.blocks.some(({ kind }) => kind === 'quiz');
  return {
    kind: isQuiz ? 'quiz' : section.kind,
    section,
    minutes: section.minutes ?? estimateMinutes(section),
    isEstimate: section.minutes === undefined,
  };
}

/** What an agenda may call a section. */
export function namesOf({ kind, section }: TimedSection): string[] {
  return section.id === undefined ? [kind] : [kind, section.id];
}

export function lessonOf({ slug, title, sections }: Outline): Lesson {
  const timed = sections.filter(isPresented).map(timeSection);
  return { slug, title, sections: timed, isWhole: true, ...totalOf(timed) };
}

export function narrowLesson(lesson: Lesson, names: readonly string[]): Lesson {
  const sections = lesson.sections.filter((one) =>
    namesOf(one).some((name) => names.includes(name)),
  );
  const isWhole = sections.length === lesson.sections.length;
  return { ...lesson, sections, isWhole, ...totalOf(sections) };
}
