/** A number or a boolean that JavaScript would print in another way, such as `1.10` or `yes`. */
export class Written {
  readonly text: string;
  readonly value: number | boolean;
  /** Without a tag of its own, js-yaml would not call `toString` on one that is a key. */
  readonly [Symbol.toStringTag] = 'Written';

  constructor(text: string, value: number | boolean) {
    this.text = text;
    this.value = value;
  }

  toString(): string {
    return this.text;
  }
}
