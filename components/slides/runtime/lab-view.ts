// How much of a lab the room sees, and how large. Both windows share the choice.

import type { Deck } from './deck.ts';
import { all } from './elements.ts';
import { keepLabFitted } from './fit.ts';

const SCALES = [0.8, 0.9, 1, 1.1, 1.25, 1.4];
const SCALE_KEY = 'matchbook.slides.scale';
/** guided-labs.css says what each shows. */
const PANES = ['both', 'terminal', 'decisions'];

function panesKey({ place }: Deck): string {
  return `matchbook.slides.panes.${location.pathname}${place.slide}`;
}

function scale(): number {
  return SCALES.find((one) => String(one) === sessionStorage.getItem(SCALE_KEY)) ?? 1;
}

function panes(deck: Deck): string {
  return PANES.find((one) => one === sessionStorage.getItem(panesKey(deck))) ?? 'both';
}

function startOfNewestCommand(terminal: Element): number {
  return (terminal.lastElementChild as HTMLElement | null)?.offsetTop ?? 0;
}

function showChoices(deck: Deck): void {
  document.documentElement.style.setProperty('--lab-scale', String(scale()));
  if (deck.current.dataset.kind === 'lab') deck.current.dataset.panes = panes(deck);
}

function showChange(deck: Deck): void {
  showChoices(deck);
  for (const terminal of all('.terminal', deck.current))
    terminal.scrollTop = startOfNewestCommand(terminal);
}

function choose(deck: Deck, key: string, choice: string | number | undefined): void {
  if (choice === undefined || deck.current.dataset.kind !== 'lab') return;
  window.matchbookStorage?.setItem(key, String(choice));
  showChange(deck);
}

export function scaleLabs(deck: Deck, steps: number): void {
  choose(deck, SCALE_KEY, SCALES[SCALES.indexOf(scale()) + steps]);
}

export function switchPanes(deck: Deck): void {
  choose(deck, panesKey(deck), PANES[(PANES.indexOf(panes(deck)) + 1) % PANES.length]);
}

export function watchLabs(deck: Deck): void {
  deck.onShow(() => showChoices(deck));
  addEventListener('storage', ({ key }) => {
    if (key === SCALE_KEY || key === panesKey(deck)) showChange(deck);
  });

  for (const slide of deck.slides) if (slide.dataset.kind === 'lab') keepLabFitted(slide);

  // A terminal gives way to a longer step or to the requests, and must keep its newest output.
  const resizes = new ResizeObserver((entries) => {
    for (const { target } of entries)
      target.scrollTop = Math.max(target.scrollTop, startOfNewestCommand(target));
  });
  for (const terminal of all('.slide .terminal')) resizes.observe(terminal);
}
