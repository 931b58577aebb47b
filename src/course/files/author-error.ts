import { isWithinEdits } from '../../text/edit-distance.ts';

export interface Mistake {
  readonly file: string;
  readonly line?: number;
  readonly cause: string;
  /** The path of the value that a schema refused. */
  readonly field?: readonly PropertyKey[];
}

/** A longer list of choices would bury the mistake. */
const MOST_CHOICES = 15;

/** @param place `FILE` or `FILE:LINE`. */
export function mistakeAt(place: string, cause: string): Mistake {
  const [, file = place, line] = /^(.*):(\d+)$/s.exec(place) ?? [];
  return { file, line: line === undefined ? undefined : Number(line), cause };
}

export function describeMistake({ file, line, cause }: Mistake): string {
  return `${file}${line === undefined ? '' : `:${line}`}: ${cause}`;
}

/** Mistakes in files that an author wrote. The message of each starts with its place. */
export class AuthorError extends Error {
  override readonly name = 'AuthorError';
  readonly mistakes: readonly Mistake[];

  constructor(place: string, cause: string);
  constructor(mistakes: readonly Mistake[]);
  constructor(first: string | readonly Mistake[], cause = '') {
    const mistakes = typeof first === 'string' ? [mistakeAt(first, cause)] : first;
    super(mistakes.map(describeMistake).join('\n'));
    this.mistakes = mistakes;
  }
}

/** For a `catch` that goes on after an author's mistakes. Any other error is thrown again. */
export function mistakesOf(error: unknown): readonly Mistake[] {
  if (error instanceof AuthorError) return error.mistakes;
  throw error;
}

/** Lists the valid choices after a wrong one. */
export function choices(names: Iterable<string>): string {
  return `Choose from: ${[...names].join(', ') || '(none)'}.`;
}

/** The name that a slip of the finger turned into `typed`, or the only one that it is short for. */
export function likelyMeant(typed: string, names: readonly string[]): string | undefined {
  const within = (edits: number): string | undefined =>
    names.find((name) => isWithinEdits(edits, typed.toLowerCase(), name.toLowerCase()));
  const longer = names.filter((name) => `-${name}-`.includes(`-${typed}-`));
  const slip = within(1) ?? (typed.length > 3 ? within(2) : undefined);
  return slip ?? (longer.length === 1 ? longer[0] : undefined);
}

export function unknownName(noun: string, typed: string, known: Iterable<string>): string {
  const names = [...known];
  const meant = likelyMeant(typed, names);
  if (meant) return `unknown ${noun} "${typed}". Did you mean "${meant}"?`;
  return `unknown ${noun} "${typed}".${names.length > MOST_CHOICES ? '' : ` ${choices(names)}`}`;
}
