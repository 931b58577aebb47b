import { unescape } from 'node:querystring';
import type { Translate } from '../../../course/messages/translate.ts';
import { each, rewriteValues, type Elements } from '../../html.ts';
import { anchorOf, pageLink } from './anchors.ts';
import { innerMarkup, markup, type Markup } from './markup.ts';
import { ORIGIN, type SitePage } from './site-page.ts';

/** Gives a page's ids their names in the book, where all pages share one document. */
export function scopeIds({ body, slug }: SitePage): void {
  for (const element of each(body, '[id]:not(svg, svg *)')) {
    element.attr('id', anchorOf(slug, element.attr('id')));
  }
  // A diagram's styles, markers and labels all have names that start with its id.
  for (const diagram of each(body, '.diagram > svg[id]')) {
    const id = diagram.attr('id') ?? '';
    rewriteValues(diagram, (value) => value.replaceAll(id, anchorOf(slug, id)));
  }
}

/** Makes each term a link to the glossary, as the definition that it opens has. */
export function linkTerms({ body }: SitePage): void {
  for (const term of each(body, '.term-anchor')) {
    const href = term.find('.term-definition > a').attr('href');
    const words = innerMarkup(term.children('.term'));
    term.replaceWith(markup`<a class="term" href="${href}">${words}</a>`.source);
  }
}

/**
 * Points links within the site at the book's anchors, and numbers the links that leave it.
 * Returns the addresses of those, in order.
 */
export function resolveLinks({ body, url }: SitePage, home: URL): string[] {
  for (const image of each(body, 'img[src]')) {
    image.attr('src', new URL(image.attr('src') ?? '', url).href);
  }

  const addresses: string[] = [];
  for (const link of each(body, 'a[href]')) {
    const target = new URL(link.attr('href') ?? '', url);
    if (target.origin === ORIGIN) {
      const slug = target.pathname.replace(home.pathname, '').replace(/\/(index\.html)?$/, '');
      link.attr('href', `#${anchorOf(slug, unescape(target.hash.slice(1)))}`);
    } else {
      if (!addresses.includes(target.href)) addresses.push(target.href);
      link.after(
        markup`<sup class="link-number">${addresses.indexOf(target.href) + 1}</sup>`.source,
      );
    }
  }
  return addresses;
}

/** The addresses behind a chapter's links, for a reader who cannot click. */
export function linkList(addresses: readonly string[], t: Translate): Markup {
  if (addresses.length === 0) return markup``;
  const items = addresses.map((href) => markup`<li><a href="${href}">${href}</a></li>`);
  return markup`<div class="link-list"><p class="eyebrow">${t('book.links')}</p><ol>${items}</ol></div>`;
}

/** Adds a page number to each link in the text, and unlinks what is not in this book. */
export function settleLinks(book: Elements, t: Translate): void {
  const anchors = new Set(each(book, '[id]').map((element) => element.attr('id')));
  for (const link of each(book, '.from-site a[href^="#"]:not(.page-link)')) {
    const anchor = (link.attr('href') ?? '').slice(1);
    if (link.is('.glossary dd > a')) {
      link.replaceWith(anchors.has(anchor) ? pageLink(t('book.page'), anchor).source : '');
    } else if (!anchors.has(anchor)) {
      link.replaceWith(link.contents());
    } else if (!link.is('.term')) {
      link.after(pageLink(t('book.pageAside'), anchor).source);
    }
  }
}
