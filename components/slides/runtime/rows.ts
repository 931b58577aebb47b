// The pieces between which a slide that is too long may be divided.

import { all } from './elements.ts';

export interface Row {
  /** What it stays with if it can: a child of the slide's content, or one case of a comparison. */
  readonly block: HTMLElement;
  /** The row itself, and all that must be shown with it, such as its table's head. */
  readonly elements: readonly HTMLElement[];
}

const DIVISIBLE = [
  ':scope > .sentence',
  ':scope:is(ul, ol) > li',
  ':scope:is(table) > tbody > tr',
  '.ec-line',
  '.panel > .output .output-line',
  '.panel > .command:not(:has(+ .output))',
].join();
const NOT_SHOWN = 'script, style, link, template, .speaker-notes';
/** These change as they are used. */
const INDIVISIBLE = 'astro-island, [role="tabpanel"]';

function withAncestors(element: HTMLElement, block: HTMLElement): HTMLElement[] {
  const parent = element.parentElement;
  return element === block || !parent ? [element] : [element, ...withAncestors(parent, block)];
}

function rowsOfBlock(block: HTMLElement): Row[] {
  const pieces = block.querySelector(INDIVISIBLE) ? [] : all(DIVISIBLE, block);
  return (pieces.length > 0 ? pieces : [block]).map((piece) => {
    const command = piece.closest('.output')?.previousElementSibling;
    const above = command instanceof HTMLElement ? [command] : [];
    return {
      block: piece.closest<HTMLElement>('.slide-cases > div') ?? block,
      elements: [...withAncestors(piece, block), ...above],
    };
  });
}

/** The last sentence before a list, a table or a figure is repeated on each of its pages. */
export function rowsOf(content: HTMLElement): Row[] {
  const rows: Row[] = [];
  for (const block of all(`:scope > :not(${NOT_SHOWN})`, content)) {
    const before = rows.at(-1)?.block;
    const isAnnounced =
      before?.matches('.sl-heading-wrapper, .lab-announcement') ||
      (before?.matches('p') && !block.matches('p'));
    const leadIn = isAnnounced ? (rows.pop()?.elements ?? []) : [];
    for (const row of rowsOfBlock(block))
      rows.push({ ...row, elements: [...row.elements, ...leadIn] });
  }
  return rows;
}

export function showOnly(page: readonly Row[], rows: readonly Row[]): void {
  const shown = new Set(page.flatMap(({ elements }) => elements));
  for (const element of new Set(rows.flatMap(({ elements }) => elements)))
    element.toggleAttribute('data-elsewhere', !shown.has(element));
}
