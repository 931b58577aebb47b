import type { Translate } from '../../../course/messages/translate.ts';
import { each, type Elements } from '../../html.ts';
import { anchorOf } from './anchors.ts';
import { linkList, linkTerms, resolveLinks, scopeIds } from './links.ts';
import { pairFiles, setCommands, setEditors } from './listings.ts';
import { innerMarkup, markup, Markup } from './markup.ts';
import { contentsList, type Entry, type Part } from './part.ts';
import { takeAnswers } from './questions.ts';
import { takeRealOutput } from './real-output.ts';
import type { SitePage } from './site-page.ts';
import { dropScreenOnly } from './still.ts';
import { widest } from './wide-output.ts';

export interface Chapter extends Part {
  readonly number: number;
  /** Its entries in the answer key. */
  readonly answers: readonly Markup[];
  /** Its entries in the appendix of real output. */
  readonly realOutput: readonly Markup[];
}

export interface Setting {
  readonly home: SitePage;
  readonly language: string;
  readonly answers: boolean;
  readonly t: Translate;
}

/** About how many letters fit in a line of text. */
const LINE_LENGTH = 80;
/** Broken at a hyphen, it would leave the reader to guess whether the hyphen is part of it. */
const SHORT_NAME = /^[!-~]{1,32}$/;

function numberFiguresAndLabs(body: Elements, chapter: number, t: Translate): void {
  each(body, '.diagram > figcaption').forEach((caption, index) => {
    const name = t('book.figure', { number: `${chapter}.${index + 1}` });
    caption.prepend(markup`<b>${name}</b> `.source);
  });
  each(body, '.lab, .lab-title:not(.other-start *)').forEach((lab, index) => {
    const name = t('book.lab', { number: `${chapter}.${index + 1}` });
    lab.children('.eyebrow').text(name);
    const title = markup`<span class="eyebrow">${name}</span> ${lab.attr('aria-label')}`;
    lab.children('.transcript').children('summary').html(title.source);
  });
}

/** Marks what belongs together: a tag and its heading, a name, a lead-in and what it announces. */
function markUpFlow(body: Elements): void {
  for (const tag of each(body, '.section-tag')) {
    tag.wrapInner('<span></span>').next('.sl-heading-wrapper').prepend(tag);
  }
  for (const code of each(body, 'code:not(pre *, .command *)')) {
    if (SHORT_NAME.test(code.text())) code.addClass('unbroken');
  }
  for (const paragraph of each(body, 'p')) {
    const text = paragraph.text().trim();
    const isOneLineUnderHeading =
      paragraph.prev().is('.sl-heading-wrapper') && widest([text]) < LINE_LENGTH;
    if (isOneLineUnderHeading || /[:：]$/.test(text)) paragraph.addClass('lead-in');
  }
}

function sectionsOf(body: Elements): Entry[] {
  return each(body, 'h2[id], [id] > summary > h2').map((heading) => ({
    anchor: heading.closest('[id]').attr('id') ?? '',
    title: heading.text().trim(),
    sections: [],
  }));
}

/** Turns a chapter's page into its printed form. The page is used up. */
export function composeChapter(page: SitePage, number: number, setting: Setting): Chapter {
  const { body, slug, title, language } = page;
  const { t } = setting;

  linkTerms(page);
  dropScreenOnly(body);
  // Emptied first, or the appendix would give away what their commands print.
  if (!setting.answers) body.find('details.reveal, [data-solution]').empty();
  scopeIds(page);
  const addresses = resolveLinks(page, setting.home.url);
  numberFiguresAndLabs(body, number, t);
  markUpFlow(body);
  pairFiles(body, t);
  setEditors(body);
  setCommands(body);
  const realOutput = takeRealOutput(body, slug, t);
  const answers = takeAnswers({ page, chapterNumber: number, answers: setting.answers, t });

  const anchor = anchorOf(slug);
  const sections = sectionsOf(body);
  const conclusion = body.children('.conclusion').first().remove();
  const strip = page.root.find('.page-title .stack-strip');
  const opening = markup`
    <p class="chapter-number">${t('chapter.number', { number })}</p>
    <h1 id="${anchor}">${title}</h1>
    ${language !== setting.language && markup`<p class="quiet" lang="${setting.language}">${t('book.untranslated')}</p>`}
    ${new Markup(strip.toString())}
    <div class="from-site sl-markdown-content">${new Markup(conclusion.toString())}</div>
    ${sections.length > 0 && markup`<nav><p class="eyebrow">${t('book.inChapter')}</p>${contentsList(sections)}</nav>`}`;
  const content = markup`<div class="from-site sl-markdown-content">${innerMarkup(body)}</div>
    ${linkList(addresses, t)}`;

  return { anchor, number, title, language, sections, opening, content, answers, realOutput };
}
