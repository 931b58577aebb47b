import * as fc from 'fast-check';

/** A huge input could otherwise be shrunk for hours. */
const MOST_ATTEMPTS = 3000;

/** The text without one of its halves, then one of its quarters, and so on. */
function* shorterTexts(text: string): Generator<string> {
  for (let length = Math.ceil(text.length / 2); length > 0; length = Math.floor(length / 2)) {
    for (let start = 0; start < text.length; start += length) {
      yield text.slice(0, start) + text.slice(start + length);
    }
  }
}

/** fast-check would shrink the choices behind a text, and so leave all of an edited sample. */
class ShrinkingAsText extends fc.Arbitrary<string> {
  readonly #texts: fc.Arbitrary<string>;

  constructor(texts: fc.Arbitrary<string>) {
    super();
    this.#texts = texts;
  }

  /** With no bias, which would crowd the edits at a sample's start. */
  generate(random: fc.Random): fc.Value<string> {
    return new fc.Value(this.#texts.generate(random, undefined).value, undefined);
  }

  canShrinkWithoutContext(value: unknown): value is string {
    return typeof value === 'string';
  }

  shrink(text: string): IteratorObject<fc.Value<string>> {
    return shorterTexts(text).map((shorter) => new fc.Value(shorter, undefined));
  }
}

export function shrinkingAsText(texts: fc.Arbitrary<string>): fc.Arbitrary<string> {
  return fc.limitShrink(new ShrinkingAsText(texts), MOST_ATTEMPTS);
}
