// Text from a small grammar, for what no edit of a sample is likely to spell.

import * as fc from 'fast-check';
import { ODD_PIECES, oneOf } from './pieces.ts';

/** For each word in capitals, what can stand in its place. The choices may use later words. */
export type Grammar = Readonly<Record<string, readonly string[]>>;

/** How seldom a choice is something odd instead. */
const ODD_ONE_IN = 25;

/** Phrases for the grammar's first word. */
export function phrases(grammar: Grammar): fc.Arbitrary<string> {
  const built = new Map<string, fc.Arbitrary<string>>();

  function filledIn(form: string): fc.Arbitrary<string> {
    const parts = form.split(/([A-Z]{2,})/).map((part) => built.get(part) ?? fc.constant(part));
    return fc.tuple(...parts).map((texts) => texts.join(''));
  }

  let phrase = fc.constant('') as fc.Arbitrary<string>;
  for (const [word, forms] of Object.entries(grammar).reverse()) {
    phrase = oneOf(forms.map(filledIn)).chain((chosen) => chosen);
    built.set(
      word,
      fc.oneof({ weight: ODD_ONE_IN - 1, arbitrary: phrase }, { weight: 1, arbitrary: ODD_PIECES }),
    );
  }
  return phrase;
}
