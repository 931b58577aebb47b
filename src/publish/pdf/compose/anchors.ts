import { createHash } from 'node:crypto';
import { markup, Markup } from './markup.ts';

/**
 * The id in the book of a page, or of an element of that page. It becomes the name of a
 * destination in the PDF, which must be short and is safest in ASCII.
 */
export function anchorOf(slug: string, id = ''): string {
  if (id === '' || id === '_top') return `page--${slug}`;
  if (/^[\w-]{1,64}$/.test(id)) return `${slug}--${id}`;
  return `${slug}--${createHash('sha256').update(id).digest('hex').slice(0, 16)}`;
}

/** A blank for the number of the page on which an anchor falls. Printing fills it in. */
export function pageNumber(anchor: string): Markup {
  return markup`<span data-page-of="${anchor}">00</span>`;
}

/** A link whose text is a message with `{page}` in it. It goes if the anchor is not printed. */
export function pageLink(message: string, anchor: string): Markup {
  const escaped = markup`${message}`.source;
  const text = new Markup(escaped.replace('{page}', () => pageNumber(anchor).source));
  return markup`<a class="page-link" href="#${anchor}" data-pointer>${text}</a>`;
}
