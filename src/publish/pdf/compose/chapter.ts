import type { Translate } from '../../../course/messages/translate.ts';
import { readOutline } from '../../../course/outline/read-outline.ts';
import type { BuiltSite } from '../../build-site.ts';
import { each, type Elements } from '../../html.ts';
import { printedPages } from '../edition.ts';
import { anchorOf } from './anchors.ts';
import { adoptSolutions, takeAnswers, type Answer } from './answers.ts';
import { entriesIn } from './entries.ts';
import { linkTerms, listOutsideLinks, resolveLinks, scopeIds } from './links.ts';
import { innerMarkup, markup, parse } from './markup.ts';
import { readPaperPage } from './paper-page.ts';
import type { Entry, Part } from './part.ts';
import { placeSections, type PlacedSection } from './sections.ts';
import type { Setting } from './setting.ts';
import { dropScreenOnly } from './still.ts';

export interface Chapter extends Part {
  readonly slug: string;
  readonly number: number;
  /** One for each section of its outline, with that section's speaker notes. */
  readonly outline: readonly PlacedSection[];
  readonly answers: readonly Answer[];
}

function numberFiguresAndLabs(body: Elements, chapter: number, t: Translate): void {
  for (const [index, caption] of each(body, 'figure:has(> svg, > img) > figcaption').entries()) {
    const name = t('book.figure', { number: `${chapter}.${index + 1}` });
    caption.prepend(markup`<b>${name}</b> `.source);
  }
  for (const [index, { element }] of entriesIn(body, 'lab-number').entries())
    element.text(t('book.lab', { number: `${chapter}.${index + 1}` }));
}

function contentsOf(outline: readonly PlacedSection[], body: Elements, slug: string): Entry[] {
  const headings = entriesIn(body, 'heading').map(({ entry }) => ({
    anchor: anchorOf(slug, entry.id),
    title: entry.title,
  }));
  return [...outline, ...headings].flatMap(({ anchor, title }) =>
    anchor !== undefined && title !== undefined ? [{ anchor, title, sections: [] }] : [],
  );
}

/** A chapter, or the incidents, with its answers and its speaker notes set apart. */
export function composeChapter(site: BuiltSite, slug: string, setting: Setting): Chapter {
  const { locale, t } = setting;
  const page = readPaperPage(site, locale, slug);
  const { body, title, language, styles } = page;
  const number = printedPages(site.course).indexOf(slug) + 1;

  dropScreenOnly(body);
  adoptSolutions(page);
  scopeIds(page);
  resolveLinks(page);
  linkTerms(body);
  const outline = placeSections(page, readOutline(slug, locale, site.content).sections);
  numberFiguresAndLabs(body, number, t);
  const links = listOutsideLinks(body, t);
  const answers = takeAnswers(page, number, t);

  const anchor = anchorOf(slug);
  const content = parse(markup`
    <header class="opening">
      <p class="chapter-number">${t('chapter.number', { number })}</p>
      <h1 id="${anchor}">${title}</h1>
      ${language !== setting.language && markup`<p class="quiet" lang="${setting.language}">${t('book.untranslated')}</p>`}
    </header>
    <div class="from-site sl-markdown-content">${innerMarkup(body)}</div>${links}`);
  const sections = contentsOf(outline, body, slug);
  return { slug, anchor, number, title, language, sections, styles, content, outline, answers };
}
