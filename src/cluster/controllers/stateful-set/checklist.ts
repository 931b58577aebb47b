import { SortedList } from '../../sorted-list.ts';

/** Ordinals to look at in turn. One that passes is not looked at again until it is added back. */
export class Checklist {
  /** The next is last, where it is cheapest to remove. */
  readonly #open: SortedList<number>;
  readonly #first: number;
  readonly #end: number;

  /** Covers `first` up to, but not including, `end`. */
  constructor(first: number, end: number, order: 'lowest-first' | 'highest-first') {
    const isRising = order === 'lowest-first';
    this.#open = new SortedList((left, right) => (isRising ? right - left : left - right));
    this.#first = first;
    this.#end = end;
    for (let step = 0; step < end - first; step += 1)
      this.#open.items.push(isRising ? end - 1 - step : first + step);
  }

  add(ordinal: number): void {
    if (ordinal >= this.#first && ordinal < this.#end) this.#open.add(ordinal);
  }

  *failing(passes: (ordinal: number) => boolean): Generator<number, undefined> {
    const { items } = this.#open;
    for (let index = items.length - 1; index >= 0; index -= 1) {
      const ordinal = items[index] as number;
      if (passes(ordinal)) items.splice(index, 1);
      else yield ordinal;
    }
  }
}
