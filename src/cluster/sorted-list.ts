/** Stays in order as items come and go. No two items may compare as equal. */
export class SortedList<Item> {
  readonly items: Item[] = [];
  readonly #compare: (left: Item, right: Item) => number;

  constructor(compare: (left: Item, right: Item) => number) {
    this.#compare = compare;
  }

  /** Gives the item's index. One that is there already is not added again. */
  add(item: Item): number {
    const index = this.#indexFor(item);
    if (this.items[index] !== item) this.items.splice(index, 0, item);
    return index;
  }

  /** Gives the index that the item had, or would have had. */
  delete(item: Item): number {
    const index = this.#indexFor(item);
    if (this.items[index] === item) this.items.splice(index, 1);
    return index;
  }

  #indexFor(item: Item): number {
    let [low, high] = [0, this.items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#compare(this.items[middle] as Item, item) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
