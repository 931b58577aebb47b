import type { BuiltSite } from '../../build-site.ts';
import { anchorOf } from './anchors.ts';
import { answerMarkup } from './answers.ts';
import type { Chapter } from './chapter.ts';
import { entriesIn } from './entries.ts';
import { resolveLinks, scopeIds } from './links.ts';
import { innerMarkup, markup } from './markup.ts';
import { readPaperPage } from './paper-page.ts';
import { plainPart, type Part } from './part.ts';
import type { Setting } from './setting.ts';
import { dropScreenOnly } from './still.ts';

/** @param users If given, only the terms that these parts use are kept. */
export function glossary(
  site: BuiltSite,
  { locale }: Setting,
  users?: readonly Part[],
): Part | undefined {
  if (!site.course.tools.includes('glossary')) return undefined;
  const page = readPaperPage(site, locale, 'glossary');
  dropScreenOnly(page.body);
  scopeIds(page);
  resolveLinks(page);
  const used = users?.flatMap(({ content }) => entriesIn(content, 'term'));
  for (const { entry, element } of entriesIn(page.body, 'definition')) {
    if (used?.every((use) => use.entry.term.id !== entry.term.id)) element.remove();
  }
  if (page.body.text().trim() === '') return undefined;
  const content = markup`<div class="from-site sl-markdown-content">${innerMarkup(page.body)}</div>`;
  const part = plainPart({ anchor: anchorOf(page.slug), title: page.title }, content);
  return { ...part, styles: page.styles };
}

export function answerKey(chapters: readonly Chapter[], { t }: Setting): Part | undefined {
  const sections = chapters
    .filter(({ answers }) => answers.length > 0)
    .map(
      ({
        language,
        number,
        title,
        answers,
      }) => markup`<section class="from-site" lang="${language}">
        <h2><span class="entry-number">${number}</span>${title}</h2>
        ${answers.map((answer) => answerMarkup(answer, t))}
      </section>`,
    );
  if (sections.length === 0) return undefined;
  return plainPart({ anchor: 'answers', title: t('book.answers') }, markup`${sections}`);
}
