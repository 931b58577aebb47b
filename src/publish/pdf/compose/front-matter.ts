import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import manifest from '../../../../package.json' with { type: 'json' };
import type { Course } from '../../../course/course.ts';
import { textIn } from '../../../course/localised-text.ts';
import type { Chapter } from './chapter.ts';
import { markup, richText, type Markup } from './markup.ts';
import { contentsList, plainPart, type Entry, type Part } from './part.ts';
import type { Setting } from './setting.ts';

export interface Cover {
  readonly subtitle?: string | undefined;
  /** A few words above the subtitle, such as a chapter's number. */
  readonly label?: string | undefined;
}

function emblem(logo: string | undefined): Markup {
  if (logo === undefined) return markup`<span class="cover-match"></span>`;
  const type = extname(logo).slice(1).toLowerCase().replace('svg', 'svg+xml');
  const data = readFileSync(logo).toString('base64');
  return markup`<img class="cover-logo" src="data:image/${type};base64,${data}" alt="">`;
}

export function cover(
  { title, logo }: Course,
  { subtitle, label }: Cover,
  { t, language }: Setting,
  printed: Date,
): Markup {
  const date = printed.toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' });
  return markup`<header class="cover">
    ${emblem(logo)}
    <p class="cover-title">${title}</p>
    ${label && markup`<p class="chapter-number">${label}</p>`}
    ${subtitle !== title && markup`<p class="cover-subtitle">${subtitle}</p>`}
    <p class="cover-imprint">${t('book.imprint', { version: manifest.version, date })}</p>
  </header>`;
}

export function contents(entries: readonly Entry[], { t }: Setting): Part {
  return plainPart(
    { anchor: 'contents', title: t('book.contents') },
    markup`<nav class="book-contents full-width">${contentsList(entries)}</nav>`,
  );
}

/** Puts a page that opens each named part of the course before the first of its chapters. */
export function inParts(chapters: readonly Chapter[], course: Course, { locale }: Setting): Part[] {
  return chapters.flatMap((chapter) => {
    const index = course.parts.findIndex((part) => part.chapters[0] === chapter.slug);
    const part = course.parts[index];
    if (!part?.name) return [chapter];
    const lines = chapters
      .filter(({ slug }) => part.chapters.includes(slug))
      .map(({ anchor, number, title }) => ({ anchor, number, title, sections: [] }));
    const opening = plainPart(
      { anchor: `part-${index + 1}`, title: textIn(part.name, locale) },
      markup`<p>${textIn(part.about, locale)}</p><nav class="part-contents">${contentsList(lines)}</nav>`,
    );
    return [{ ...opening, opensPart: true }, chapter];
  });
}

/** Says once what would otherwise stand under every panel and picture. */
export function readersGuide({ t }: Setting, marks: Markup, hasAnswers: boolean): Part {
  const topics = (['labs', 'output', 'marks', 'pictures', 'questions'] as const).map((topic) => {
    const key = topic === 'questions' && !hasAnswers ? 'questions.noAnswers' : topic;
    return markup`<dt>${t(`book.guide.${topic}.title`)}</dt>
      <dd>${richText(t(`book.guide.${key}`))}${topic === 'marks' && marks}</dd>`;
  });
  return plainPart(
    { anchor: 'guide', title: t('book.guide') },
    markup`<p>${t('book.guide.intro')}</p><dl class="readers-guide">${topics}</dl>`,
  );
}
