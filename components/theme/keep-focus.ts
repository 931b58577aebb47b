/**
 * A button often goes away once it has done its work, and the browser then drops the focus, which
 * sends a screen reader to the top of the page. This hands it to the nearest thing that remains.
 */
export function keepFocusNearby(): void {
  /** The control that was last focused, and all that holds it, innermost first. */
  let trail: HTMLElement[] = [];

  function recover(): void {
    const [control] = trail;
    const isDropped = [control, document.body].includes(document.activeElement as HTMLElement);
    if (!control || !isDropped || control.checkVisibility()) return;

    const holder = trail.find((element) => element.checkVisibility());
    if (holder && !holder.hasAttribute('tabindex')) {
      holder.tabIndex = -1;
      holder.addEventListener('blur', () => holder.removeAttribute('tabindex'), { once: true });
    }
    holder?.focus({ preventScroll: true });
  }

  const main = document.querySelector('main');
  if (!main) return;
  main.addEventListener('focusin', (event) => {
    trail = event.composedPath().filter((node) => node instanceof HTMLElement);
  });
  const changes = { subtree: true, childList: true, attributeFilter: ['hidden'] };
  new MutationObserver(recover).observe(main, changes);
}
