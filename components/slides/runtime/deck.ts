import type { Place } from './address.ts';
import { part } from './elements.ts';
import { showStep } from './fit.ts';

/** Shows one slide at a time. The others are not displayed, so nothing in them can be reached. */
export class Deck {
  readonly slides: readonly HTMLElement[];
  readonly #listeners: (() => void)[] = [];
  #place: Place = { slide: 0, step: 0 };
  #steps = 1;

  constructor(slides: readonly HTMLElement[]) {
    this.slides = slides;
  }

  get place(): Place {
    return this.#place;
  }

  /** How many steps the current slide has. */
  get steps(): number {
    return this.#steps;
  }

  get current(): HTMLElement {
    return this.slides[this.#place.slide] ?? part('.slide');
  }

  get body(): HTMLElement {
    return part('.slide-body', this.current);
  }

  /** The listener also hears of a slide that was only fitted again. */
  onShow(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** A place past either end means that end. */
  show(wanted: Place): void {
    const before = this.current;
    const slide = Math.max(0, Math.min(wanted.slide, this.slides.length - 1));
    this.#place = { slide, step: 0 };
    if (before !== this.current) delete before.dataset.shown;
    this.current.dataset.shown = 'current';

    const { step, steps } = showStep(this.current, wanted.step);
    this.#place = { slide, step };
    this.#steps = steps;
    for (const listener of this.#listeners) listener();
  }

  next(): void {
    const { slide, step } = this.#place;
    if (step + 1 < this.#steps) this.show({ slide, step: step + 1 });
    else if (slide + 1 < this.slides.length) this.show({ slide: slide + 1, step: 0 });
  }

  previous(): void {
    const { slide, step } = this.#place;
    if (step > 0) this.show({ slide, step: step - 1 });
    else if (slide > 0) this.show({ slide: slide - 1, step: Infinity });
  }
}
