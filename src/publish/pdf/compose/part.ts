import type { Elements } from '../../html.ts';
import { pageNumber } from './anchors.ts';
import { markup, parse, type Markup } from './markup.ts';

/** A line of the contents, and a bookmark. */
export interface Entry {
  readonly anchor: string;
  readonly title: string;
  /** A chapter's. */
  readonly number?: number;
  /** It is the first page of a named part of the course. */
  readonly opensPart?: boolean;
  readonly sections: readonly Entry[];
}

/** What starts on a new page and has a running foot of its own: a chapter, the glossary… */
export interface Part extends Entry {
  readonly language?: string;
  /** Those of the pages that its content came from. */
  readonly styles?: readonly Markup[];
  readonly content: Elements;
}

export function contentsList(entries: readonly Entry[]): Markup {
  const items = entries.map(
    ({
      anchor,
      number,
      opensPart,
      title,
      sections,
    }) => markup`<li${opensPart && markup` class="part-name"`}>
      <a href="#${anchor}"><span class="entry-number">${number}</span><span class="entry-title">${title}</span>${pageNumber(anchor)}</a>
      ${sections.length > 0 && contentsList(sections)}
    </li>`,
  );
  return markup`<ol class="entries">${items}</ol>`;
}

/** A part that is not a chapter. Its title links to itself, or the PDF might not say where it fell. */
export function plainPart(
  entry: Pick<Entry, 'anchor' | 'title'> & Partial<Entry>,
  content: Markup,
): Part {
  const title = markup`<h1 id="${entry.anchor}"><a href="#${entry.anchor}">${entry.title}</a></h1>`;
  return { sections: [], ...entry, content: parse(markup`${title}${content}`) };
}
