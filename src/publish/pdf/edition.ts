import { allChapters, type Course } from '../../course/course.ts';
import { PublishError } from '../publish-error.ts';

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

/** One of the books that can be made from a site. */
export interface Edition {
  readonly locale: string;
  readonly paper: Paper;
  /** The slug of the only chapter to print. */
  readonly chapter?: string | undefined;
  readonly answers: boolean;
}

/** Pages that are not chapters, but are printed after them as if they were. */
const PRINTED_TOOLS = ['incidents'];

/** The slugs of the pages that make up the body of a book, in order. */
export function printedPages(course: Course): string[] {
  return [...allChapters(course), ...course.tools.filter((slug) => PRINTED_TOOLS.includes(slug))];
}

/** Where a site keeps a book, from its root. */
export function bookPath(locale: string, paper: Paper): string {
  return `${locale}/book-${paper}.pdf`;
}

/** Now, unless a reproducible build says otherwise. */
export function printingDate(epoch = process.env.SOURCE_DATE_EPOCH): Date {
  if (epoch === undefined || epoch === '') return new Date();
  if (/^\d{1,11}$/.test(epoch)) return new Date(Number(epoch) * 1000);
  throw new PublishError(`SOURCE_DATE_EPOCH must be a number of seconds, but is "${epoch}".`);
}
