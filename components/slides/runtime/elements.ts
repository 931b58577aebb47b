/** An element that Deck.astro and its parts always render. */
export function part(selector: string, root: ParentNode = document): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`The deck has no ${selector}.`);
  return element;
}

export function all(selector: string, root: ParentNode = document): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)];
}

export function sectionOf(slide: HTMLElement): HTMLElement | null {
  return slide.closest('.slide-section');
}

export function openDialog(name: string): void {
  (part(`[data-dialog="${name}"]`) as HTMLDialogElement).showModal();
}
