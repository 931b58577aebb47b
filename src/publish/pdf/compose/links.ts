import { unescape } from 'node:querystring';
import type { Translate } from '../../../course/messages/translate.ts';
import { each, rewriteValues, type Elements } from '../../html.ts';
import { anchorOf, pageLink } from './anchors.ts';
import { entriesIn } from './entries.ts';
import { innerMarkup, markup, type Markup } from './markup.ts';
import { ORIGIN, type PaperPage } from './paper-page.ts';

/** Gives a page's ids their names in the book, where all pages share one document. */
export function scopeIds({ body, slug }: PaperPage): void {
  for (const element of each(body, '[id]:not(svg, svg *)')) {
    element.attr('id', anchorOf(slug, element.attr('id')));
  }
  // A diagram's styles, markers and labels all have names that start with its id.
  for (const diagram of each(body, 'figure > svg[id]')) {
    const id = diagram.attr('id') ?? '';
    rewriteValues(diagram, (value) => value.replaceAll(id, anchorOf(slug, id)));
  }
}

/** Points links within the site at the book's anchors. */
export function resolveLinks({ body, url }: PaperPage): void {
  for (const image of each(body, 'img[src]')) {
    image.attr('src', new URL(image.attr('src') ?? '', url).href);
  }
  const home = new URL('..', url).pathname;
  for (const link of each(body, 'a[href]')) {
    const target = new URL(link.attr('href') ?? '', url);
    if (target.origin !== ORIGIN) continue;
    const slug = target.pathname.replace(home, '').replace(/\/(index\.html)?$/, '');
    link.attr('href', `#${anchorOf(slug, unescape(target.hash.slice(1)))}`);
    link.attr('data-reference', '');
  }
}

export function linkTerms(body: Elements): void {
  for (const { entry, element } of entriesIn(body, 'term')) {
    const href = `#${anchorOf('glossary', `term-${entry.term.id}`)}`;
    element.html(markup`<a class="term" href="${href}">${innerMarkup(element)}</a>`.source);
  }
}

/** Numbers the links that leave the book, and returns a list of their addresses. */
export function listOutsideLinks(body: Elements, t: Translate): Markup {
  const addresses: string[] = [];
  for (const link of each(body, 'a[href]:not([href^="#"])')) {
    const href = link.attr('href') ?? '';
    if (!addresses.includes(href)) addresses.push(href);
    link.after(markup`<sup class="link-number">${addresses.indexOf(href) + 1}</sup>`.source);
  }
  if (addresses.length === 0) return markup``;
  const items = addresses.map((href) => markup`<li><a href="${href}">${href}</a></li>`);
  return markup`<div class="link-list"><p class="eyebrow">${t('book.links')}</p><ol>${items}</ol></div>`;
}

/** Adds a page number to each link in the text, and unlinks what is not in this document. */
export function settleLinks(book: Elements, t: Translate): void {
  const anchors = new Set(each(book, '[id]').map((element) => element.attr('id')));
  for (const link of each(book, 'a[href^="#"]')) {
    const anchor = (link.attr('href') ?? '').slice(1);
    if (anchors.has(anchor)) {
      if (link.is('[data-reference]')) link.after(pageLink(t('book.pageAside'), anchor).source);
    } else if (link.is('[data-pointer]')) {
      // Words such as "Answer on page 12" mean nothing without their page.
      link.remove();
    } else {
      link.replaceWith(link.contents());
    }
  }
}
