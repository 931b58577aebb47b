import { readFileSync } from 'node:fs';

const SHEETS = ['page', 'matter', 'prose', 'code', 'questions', 'labs', 'guide'];

/** The book's design, which goes on top of the site's styles. */
export function bookStyles(): string {
  const sheets = SHEETS.map((name) =>
    readFileSync(new URL(`../../../../components/book/${name}.css`, import.meta.url), 'utf8'),
  );
  return sheets.join('\n');
}
