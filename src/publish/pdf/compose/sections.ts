// Finds the sections of a chapter's outline in its paper form.

import type { Section } from '../../../course/outline/outline.ts';
import { each, type Elements } from '../../html.ts';
import { anchorOf } from './anchors.ts';
import { entriesIn } from './entries.ts';
import type { PaperPage } from './paper-page.ts';

export interface PlacedSection {
  readonly section: Section;
  /** Left out for a section with neither an id nor a heading. */
  readonly anchor?: string | undefined;
  /** Its heading as printed. */
  readonly title?: string | undefined;
  /** What its `<SpeakerNotes>` hold. They are no longer in the page. */
  readonly notes: Elements[];
}

/** Rendering changes quotation marks and dashes. */
function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}

function idOf({ kind, id }: Section): string | undefined {
  const isQuestion = kind === 'prediction' || kind === 'checkpoint';
  return id !== undefined && isQuestion ? `question-${id}` : id;
}

/** Ids must already be the book's. */
export function placeSections(
  { body, slug }: PaperPage,
  sections: readonly Section[],
): PlacedSection[] {
  const elements = each(body, '*');
  let from = 0;
  const find = (test: (element: Elements) => boolean): number =>
    elements.findIndex((element, index) => index >= from && test(element));

  const placed = sections.map((section) => {
    const [id, { title }] = [idOf(section), section];
    const own = id === undefined ? -1 : find((one) => one.attr('id') === anchorOf(slug, id));
    from = Math.max(from, own);
    const heading =
      title === undefined
        ? -1
        : find((one) => one.is(':header') && lettersOf(one.text()) === lettersOf(title));
    from = Math.max(from, heading + 1);
    const start = own >= 0 ? own : heading;
    const anchor = elements[start]?.attr('id');
    const printed = elements[heading]?.text().trim() ?? title;
    return { start, section, anchor, title: printed, notes: new Array<Elements>() };
  });

  for (const { element } of entriesIn(body, 'speaker-notes')) {
    const at = elements.findIndex((one) => one[0] === element[0]);
    const owner = placed.findLast(({ start }) => start >= 0 && start < at) ?? placed[0];
    owner?.notes.push(element.remove());
  }
  return placed;
}
