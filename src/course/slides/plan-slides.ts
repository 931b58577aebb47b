// Which blocks of a chapter share a slide. What is too long for one is divided in the browser.

import { toString } from 'mdast-util-to-string';
import type { Block, BlockKind, Section } from '../outline/outline.ts';
import { isElement, textProp } from '../outline/props.ts';

export type SlideKind = 'text' | 'table' | 'listing' | 'diagram' | 'lab' | 'question' | 'other';

export interface Slide {
  readonly kind: SlideKind;
  readonly blocks: readonly Block[];
  /** The prediction whose answer follows this slide. */
  readonly settles?: string;
}

export interface SectionPlan {
  readonly section: Section;
  /** It stands above every slide of the section. */
  readonly heading?: Block;
  readonly slides: readonly Slide[];
  /** What only suits a reader alone, with the paragraph that introduces it. */
  readonly leftOut: readonly Block[];
  /** A slide sends the room to the chapter for what was left out. */
  readonly handsOver: boolean;
}

export interface DeckPlan {
  readonly sections: readonly SectionPlan[];
  /** The predictions that no slide settles. Their answers end the deck. */
  readonly unsettled: readonly string[];
}

const SLIDE_KINDS: Partial<Record<BlockKind, SlideKind>> = {
  heading: 'text',
  paragraph: 'text',
  list: 'text',
  table: 'table',
  code: 'listing',
  result: 'listing',
  diagram: 'diagram',
  lab: 'lab',
  question: 'question',
};
const FOR_READERS = new Set<BlockKind | undefined>(['quiz', 'checklist', 'glossary']);
/** These need the whole slide, so a lead-in has the one before. */
const STAND_ALONE = new Set<BlockKind>(['lab', 'question']);
const ENDS_IN_COLON = /[:：]\s*$/;

function leadsInto(block: Block, next: Block): boolean {
  if (block.slot !== next.slot || STAND_ALONE.has(next.kind)) return false;
  if (block.kind === 'heading') return true;
  if (block.kind !== 'paragraph') return false;
  // Japanese announces a listing with an ordinary sentence.
  return SLIDE_KINDS[next.kind] === 'listing' || ENDS_IN_COLON.test(toString(block.node));
}

function slidesOf(blocks: readonly Block[]): Slide[] {
  const slides: Slide[] = [];
  let start = 0;
  for (const [index, block] of blocks.entries()) {
    const next = blocks[index + 1];
    if (next && leadsInto(block, next)) continue;
    slides.push({
      kind: SLIDE_KINDS[block.kind] ?? 'other',
      blocks: blocks.slice(start, index + 1),
      settles: isElement(block.node) ? textProp(block.node, 'settles') : undefined,
    });
    start = index + 1;
  }
  return slides;
}

/** A comparison and a situation set all but their answer on slides of their own design. */
function isSetByComponent({ kind }: Section, { slot }: Block): boolean {
  return (kind === 'compare' || kind === 'situation') && slot !== 'answer';
}

function planSection(section: Section): SectionPlan {
  const shown = section.blocks.filter(({ kind }) => kind !== 'speaker-notes');
  // What follows a list of terms leads to the next chapter, and is not about terms.
  const headsTerms = shown[0]?.kind === 'heading' && shown[1]?.kind === 'glossary';
  const heading = shown[0]?.kind === 'heading' && !headsTerms ? shown[0] : undefined;
  const body = shown.filter((block) => block !== heading && !isSetByComponent(section, block));
  const leftOut = body.filter(
    ({ kind }, index) =>
      FOR_READERS.has(kind) ||
      (kind === 'paragraph' && FOR_READERS.has(body[index + 1]?.kind)) ||
      (headsTerms && index === 0),
  );
  const slides = slidesOf(body.filter((block) => !leftOut.includes(block)));

  const hasNotes = shown.length < section.blocks.length;
  const hasQuiz = leftOut.some(({ kind }) => kind === 'quiz');
  const handsOver = hasQuiz || (hasNotes && leftOut.length > 0 && slides.length === 0);
  return { section, heading, slides, leftOut, handsOver };
}

export function planSlides(outline: readonly Section[]): DeckPlan {
  const sections = outline.map(planSection);
  const settled = sections.flatMap(({ slides }) => slides.map(({ settles }) => settles));
  const unsettled = outline
    .flatMap(({ embeds }) => embeds)
    .filter(({ kind, id }) => kind === 'prediction' && !settled.includes(id))
    .map(({ id }) => id);
  return { sections, unsettled };
}
