import type { Deck } from './deck.ts';
import { part } from './elements.ts';

const SHORTEST_SWIPE = 50;

/** A finger there is working a lab, or scrolling something wide. */
function isTaken(target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return true;
  const wide = target.closest('pre, table');
  return Boolean(target.closest('astro-island') ?? (wide && wide.scrollWidth > wide.clientWidth));
}

export function listenToSwipes(deck: Deck): void {
  const stage = part('.deck-slides');
  let start: Touch | undefined;

  stage.addEventListener(
    'touchstart',
    ({ touches, target }) => {
      const isZoomed = (visualViewport?.scale ?? 1) > 1;
      start = touches.length === 1 && !isZoomed && !isTaken(target) ? touches[0] : undefined;
    },
    { passive: true },
  );
  stage.addEventListener('touchend', ({ changedTouches }) => {
    const end = changedTouches[0];
    if (!start || !end) return;
    const across = end.clientX - start.clientX;
    const down = Math.abs(end.clientY - start.clientY);
    if (Math.abs(across) < Math.max(SHORTEST_SWIPE, 2 * down)) return;
    if (across < 0) deck.next();
    else deck.previous();
  });
}
