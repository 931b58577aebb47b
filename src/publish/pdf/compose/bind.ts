// Makes one document of any parts: the book, or a trainer's guide.

import { load } from 'cheerio';
import { ENTRY_TAG } from '../../../course/paper/entry.ts';
import type { BuiltSite } from '../../build-site.ts';
import { printingDate, type Paper } from '../edition.ts';
import { bookStyles } from '../print/styles.ts';
import { contents, cover, type Cover } from './front-matter.ts';
import { settleLinks } from './links.ts';
import { innerMarkup, markup, Markup } from './markup.ts';
import { pageName, pageRules } from './page-rules.ts';
import type { Entry, Part } from './part.ts';
import { printOnce } from './repeats.ts';
import type { Setting } from './setting.ts';
import { makeStill, markUnbroken, unwrap } from './still.ts';

/** A whole document as HTML, with blanks for its page numbers. */
export interface Manuscript {
  readonly title: string;
  /** A BCP 47 tag. */
  readonly language: string;
  readonly date: Date;
  readonly entries: readonly Entry[];
  readonly html: string;
}

export interface Binding {
  /** The PDF's own title. The cover has the course's. */
  readonly title: string;
  readonly cover: Cover;
  readonly paper: Paper;
  /** What follows the contents. */
  readonly parts: readonly Part[];
  /** Styles that no part brings. At least one page's are needed, here or in a part. */
  readonly styles?: readonly Markup[];
}

function partMarkup({ language, content }: Part, index: number): Markup {
  // It links to itself, or the PDF would not say where it fell.
  const end = markup`<a class="part-end" id="end-${index}" href="#end-${index}" data-end aria-hidden="true"></a>`;
  const lang = language && markup` lang="${language}"`;
  return markup`<section class="part" style="page: ${pageName(index)}"${lang}>${innerMarkup(content)}${end}</section>`;
}

/** Adds the cover and the contents, prints each file and output once, and settles the links. */
export function bind(site: BuiltSite, binding: Binding, setting: Setting): Manuscript {
  const { title, paper } = binding;
  const { t, language } = setting;
  const parts = [contents(binding.parts, setting), ...binding.parts];
  printOnce(parts, t);

  const date = printingDate();
  const styles = [...parts, binding].flatMap((part) => part.styles ?? []);
  const $ = load(
    markup`<!doctype html><html lang="${language}" data-theme="light">
      <head>
        <meta charset="utf-8"><title>${title}</title>
        ${new Markup([...new Set(styles.map(({ source }) => source))].join('\n'))}
        <style>${new Markup(pageRules(paper, site.course.title, parts))}</style>
        <style>${new Markup(bookStyles())}</style>
      </head>
      <body id="book">${cover(site.course, binding.cover, setting, date)}${parts.map(partMarkup)}</body>
    </html>`.source,
  );
  const body = $('body');
  unwrap(body, ENTRY_TAG);
  makeStill(body, t);
  markUnbroken(body);
  settleLinks(body, t);
  return { title, language, date, entries: parts, html: $.html() };
}
