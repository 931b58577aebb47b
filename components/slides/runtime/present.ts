import { frameOfLink } from '../../work/frame-of-link.ts';
import { hashOf, placeAt, type Place } from './address.ts';
import { COMMANDS, type Command } from './commands.ts';
import { Deck } from './deck.ts';
import { all, part, sectionOf } from './elements.ts';
import { listenToKeys } from './keyboard.ts';
import { watchLabs } from './lab-view.ts';
import { isPresenterView, keepInStep } from './partner.ts';
import { prepareSlides } from './prepare.ts';
import { showPresenterView } from './presenter.ts';
import { listenToSwipes } from './swipe.ts';

/** The address names a slide by its number, a section by its id, or a lab by a share link. */
function addressedPlace({ slides, place }: Deck): Place {
  const lab = frameOfLink();
  const slide = slides.findIndex((one) =>
    lab ? one.contains(lab) : sectionOf(one)?.dataset.id === location.hash.slice(1),
  );
  return placeAt(location.hash) ?? (slide < 0 ? place : { slide, step: 0 });
}

function writeAddress(deck: Deck): void {
  // A lab reads its share link only once it has woken.
  if (deck.current.contains(frameOfLink() ?? null)) return;
  history.replaceState(null, '', location.pathname + location.search + hashOf(deck.place));
}

function showCount({ place, steps, slides }: Deck): void {
  const dots = '●'.repeat(place.step + 1).padEnd(steps, '○');
  const count = `${place.slide + 1} / ${slides.length}`;
  const label = part('.deck-count');
  label.textContent = count;
  label.dataset.steps = steps > 1 ? dots : '';
  part('.deck-bar').style.setProperty('--done', String(place.slide / (slides.length - 1)));
}

/** The focus follows the slide, unless one of the deck's own controls has it. */
function followWithFocus(deck: Deck): void {
  const isKept = document.activeElement?.closest('.deck-bar, dialog[open], [data-shown="current"]');
  if (!isKept) deck.body.focus({ preventScroll: true });
}

function listenToButtons(deck: Deck): void {
  for (const button of all('[data-command]')) {
    button.addEventListener('click', ({ detail: clicks }) => {
      // After a click, Space must turn the slide, and not press this button again.
      if (clicks > 0) deck.body.focus({ preventScroll: true });
      COMMANDS[button.dataset.command as Command](deck);
    });
  }
}

export function present(): void {
  const deck = new Deck(prepareSlides());
  document.documentElement.dataset.presenting = 'room';
  if (isPresenterView) showPresenterView(deck);
  for (const listener of [writeAddress, showCount, followWithFocus])
    deck.onShow(() => listener(deck));
  watchLabs(deck);
  keepInStep(deck);
  listenToKeys(deck);
  listenToButtons(deck);
  listenToSwipes(deck);
  // The presenter's window stays the presenter's in the next deck.
  for (const link of all('[data-next-deck]')) (link as HTMLAnchorElement).search = location.search;

  // Fitting again starts from the address, which may have changed a moment ago.
  const show = (): void => deck.show(addressedPlace(deck));
  addEventListener('hashchange', show);
  addEventListener('resize', show);
  document.fonts.addEventListener('loadingdone', show);
  // An image has no height until it has loaded.
  document.addEventListener('load', show, { capture: true });
  show();
}
