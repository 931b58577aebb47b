// Finds the line for a mistake that was noticed far from its file.

import { existsSync, statSync } from 'node:fs';
import { mistakesOf, type Mistake } from '../../course/files/author-error.ts';
import { readText } from '../../course/files/read-text.ts';

/** None for a folder, or for a file that is not text. */
export function linesOf(file: string): string[] {
  try {
    return existsSync(file) && statSync(file).isFile() ? readText(file).split('\n') : [];
  } catch (error) {
    mistakesOf(error);
    return [];
  }
}

/** The numbers of the lines that have this text, other than as part of a longer name or address. */
export function linesWith(file: string, text: string): number[] {
  const escaped = text.replace(/[^\w\s]/g, (sign) => (sign < '\x7f' ? `\\${sign}` : sign));
  const [before, after] = [/^[\w.#]/.test(text), /[\w/]$/.test(text)];
  const pattern = new RegExp(
    `${before ? '(?<![\\w/-])' : ''}${escaped}${after ? '(?![\\w/#-])' : ''}`,
  );
  return linesOf(file).flatMap((line, index) => (pattern.test(line) ? [index + 1] : []));
}

export function lineWith(file: string, text: string, from = 1): number | undefined {
  return linesWith(file, text).find((line) => line >= from);
}

/** A cause quotes what it is about, the whole before the part: a step, and then its command. */
export function located(mistake: Mistake): Mistake {
  const { file, cause } = mistake;
  if (mistake.line !== undefined || linesOf(file).length === 0) return mistake;
  let line: number | undefined;
  const [sentence = ''] = cause.split('\n');
  for (const [, quoted = ''] of [...sentence.matchAll(/"(.+?)"/g)].slice(0, 2)) {
    line = lineWith(file, `id: ${quoted}`, line) ?? lineWith(file, quoted, line) ?? line;
  }
  return { ...mistake, line: line ?? 1 };
}
