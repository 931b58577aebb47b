// The options that say which exam is meant. `build` and `mark` take them alike.

import { InvalidArgumentError, Option } from 'commander';
import { readBank, type Bank } from '../../course/exam/bank.ts';
import { ChoiceError, USUAL_COUNTS } from '../../course/exam/choose.ts';
import { MAX_EXAM_SEED, type ExamIdentity } from '../../course/exam/identity.ts';
import { withContent } from '../../publish/with-content.ts';
import { courseChoice, type CourseOptions } from '../course-options.ts';
import { UsageError } from '../usage-error.ts';

const MOST_ITEMS = 1000;

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${least} to ${most}.`);
  };
}

function parseList(list: string, earlier: readonly string[] = []): string[] {
  return [...new Set([...earlier, ...list.split(/[\s,]+/).filter(Boolean)])];
}

export function seedOption(description: string): Option {
  return new Option('--seed <number>', description).argParser(wholeNumber(0, MAX_EXAM_SEED));
}

export function choiceOptions(): Option[] {
  const list = (flags: string, description: string): Option =>
    new Option(flags, `${description}, separated by commas`).argParser(parseList);
  const count = (noun: 'incident' | 'question'): Option =>
    new Option(
      `--${noun}-count <number>`,
      `how many ${noun}s (default: all that --${noun}s names, or else ${USUAL_COUNTS[`${noun}s`]})`,
    ).argParser(wholeNumber(0, MOST_ITEMS));
  return [
    list('--chapters <slugs>', 'the chapters to draw from in place of all the scored ones'),
    list('--incidents <ids>', 'the incidents to set'),
    list('--questions <ids>', 'the questions to ask'),
    count('incident'),
    count('question'),
  ];
}

/** The languages have no part in which exam it is. */
export function withBank<Result>(options: CourseOptions, use: (bank: Bank) => Result): Result {
  const { overlay } = courseChoice(options);
  try {
    return withContent({ overlay }, (content, course) => use(readBank(content, course)));
  } catch (error) {
    throw error instanceof ChoiceError ? new UsageError(error.message) : error;
  }
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function describeExam({ code, seed, incidents, questions }: ExamIdentity): string {
  const parts = [counted(incidents.length, 'incident'), counted(questions.length, 'question')];
  return `exam ${code} (seed ${seed}, ${parts.join(', ')})`;
}
