import type { Deck } from './deck.ts';
import { openDialog, part, sectionOf } from './elements.ts';

/** What names a slide, in order of preference. None of it gives an answer away. */
const NAMES = [
  '.cover .eyebrow',
  '.lab-title',
  '.room-prompt',
  'figcaption:not(.panel *)',
  '.command code',
  'thead',
];

function textOf(element: Element | null | undefined): string {
  const copy = element?.cloneNode(true) as Element | undefined;
  for (const definition of copy?.querySelectorAll('[popover]') ?? []) definition.remove();
  for (const cell of copy?.querySelectorAll('th + th') ?? []) cell.prepend(' · ');
  return copy?.textContent.trim() ?? '';
}

function nameOf(slide: HTMLElement): string {
  const isAnswer = slide.parentElement?.matches('.slide-answers');
  const selectors = isAnswer ? ['.slide-tag'] : ['.sentence', ...NAMES, 'li', '.eyebrow'];
  const names = selectors.map((selector) => textOf(slide.querySelector(selector)));
  return names.find((name) => name !== '') ?? '';
}

function entryFor(slide: HTMLElement, deck: Deck): HTMLElement {
  const index = deck.slides.indexOf(slide);
  const button = document.createElement('button');
  button.type = 'button';
  button.dataset.kind = slide.dataset.kind;
  button.ariaCurrent = String(slide === deck.current);
  button.appendChild(document.createElement('b')).textContent = String(index + 1);
  button.append(' ', nameOf(slide));
  button.addEventListener('click', () => {
    button.closest('dialog')?.close();
    deck.show({ slide: index, step: 0 });
  });
  return button;
}

/** A list of the slides under their sections' titles, from which to jump to one. */
export function openOverview(deck: Deck): void {
  const list = part('.deck-overview');
  list.replaceChildren();
  for (const slides of Map.groupBy(deck.slides, (slide) => sectionOf(slide) ?? slide).values()) {
    const item = list.appendChild(document.createElement('li'));
    const title = textOf(slides[0]?.querySelector('.slide-title, .cover-title'));
    if (title) item.appendChild(document.createElement('h3')).textContent = title;
    item.append(...slides.map((slide) => entryFor(slide, deck)));
  }
  openDialog('overview');
  part('[aria-current="true"]', list).focus();
}
