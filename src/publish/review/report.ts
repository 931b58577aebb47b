import { resolve, sep } from 'node:path';
import { describeMistake, type Mistake } from '../../course/files/author-error.ts';
import { PROJECT_ROOT } from '../../course/files/project-root.ts';
import { compareText } from '../../text/compare.ts';
import { located } from './locate.ts';
import type { Review } from './review.ts';

/** Enough of a command's output to see what is wrong. */
const MOST_LINES = 9;

function shortened(cause: string): string {
  const lines = cause.split('\n').filter((line) => line.trim() !== '' && !/^\s+at /.test(line));
  const shown = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), '…'] : lines;
  return shown.join('\n    ');
}

/** Each mistake once, by file and line, with no path that is not the author's. */
export function listMistakes({ mistakes, copy, overlay }: Review): string[] {
  const tidied = mistakes.map(located).map((mistake): Mistake => {
    const cause = mistake.cause
      .replaceAll(copy, overlay)
      .replaceAll(`${resolve(PROJECT_ROOT, 'content')}${sep}`, "Matchbook's ");
    return { ...mistake, cause: shortened(cause) };
  });
  const sorted = tidied.sort(
    (one, other) => compareText(one.file, other.file) || (one.line ?? 0) - (other.line ?? 0),
  );
  return [...new Set(sorted.map(describeMistake))];
}
