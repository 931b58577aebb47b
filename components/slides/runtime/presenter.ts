import type { Deck } from './deck.ts';
import { all, part, sectionOf } from './elements.ts';
import { showStep } from './fit.ts';

type Clock = 'deck' | 'section';

/** When each clock was started, and for which deck or section. A reload keeps them running. */
function startOf(clock: Clock, subject: string): number {
  const key = `matchbook.slides.clock.${clock}`;
  const [time, stored] = sessionStorage.getItem(key)?.split(' ') ?? [];
  if (stored === subject) return Number(time);
  sessionStorage.setItem(key, `${Date.now()} ${subject}`);
  return Date.now();
}

function showClock(clock: Clock, subject: string, minutes = Infinity): void {
  const seconds = Math.floor((Date.now() - startOf(clock, subject)) / 1000);
  const face = part(`[data-clock="${clock}"]`);
  face.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  face.toggleAttribute('data-late', seconds > minutes * 60);
}

function showClocks(deck: Deck): void {
  const section = sectionOf(deck.current);
  const { minutes, planned = '' } = section?.dataset ?? {};
  const number = all('.slide-section').findIndex((one) => one === section);
  showClock('deck', location.pathname);
  showClock('section', `${location.pathname}${number}`, minutes ? Number(minutes) : undefined);
  part('[data-planned-time]').textContent = planned;
}

/** The notes that follow the current slide in the chapter are the ones about it. */
function showNotes(slide: HTMLElement): void {
  const notes = all('.speaker-notes', sectionOf(slide) ?? slide);
  const nearest =
    notes.find((one) => slide.compareDocumentPosition(one) & Node.DOCUMENT_POSITION_FOLLOWING) ??
    notes.at(-1);
  const panel = part('.presenter-notes');
  panel.replaceChildren();
  for (const source of [...notes, ...all('.room-key', slide)]) {
    const copy = panel.appendChild(document.createElement('div'));
    copy.className = source.matches('.room-key') ? 'presenter-key' : 'presenter-note';
    copy.innerHTML = source.matches('.room-key')
      ? `<ul>${source.innerHTML}</ul>`
      : source.innerHTML;
    copy.toggleAttribute('data-nearest', source === nearest);
  }
  panel.scrollTop = panel.querySelector<HTMLElement>('[data-nearest]')?.offsetTop ?? 0;
}

function showNext(deck: Deck): void {
  for (const slide of deck.slides) {
    const isNext = slide === deck.slides[deck.place.slide + 1];
    slide.inert = isNext;
    if (isNext) {
      slide.dataset.shown = 'next';
      showStep(slide, 0);
    } else if (slide !== deck.current) {
      delete slide.dataset.shown;
    }
  }
}

export function showPresenterView(deck: Deck): void {
  document.documentElement.dataset.presenting = 'presenter';
  deck.onShow(() => {
    showNext(deck);
    showNotes(deck.current);
    showClocks(deck);
  });
  setInterval(() => showClocks(deck), 1000);
  part('[data-restart]').addEventListener('click', () => {
    for (const clock of ['deck', 'section'] as const) startOf(clock, '');
    showClocks(deck);
    deck.body.focus();
  });
}
