// Every choice that a seed or a name makes. Answer files hold only those two, so this is part of
// their format.

import { compareText } from '../../text/compare.ts';
import { digestOf } from '../session/outcome.ts';
import { keyOfName } from './name.ts';

export type Salt = readonly (string | number)[];

/** A whole number from 0 to `count - 1`. */
export function lotOf(count: number, salt: Salt): number {
  return Number.parseInt(digestOf(salt), 16) % count;
}

/** The order depends on the salt and the tokens alone, and not on the order given. */
export function shuffled<Item extends { readonly token: string }>(
  items: readonly Item[],
  salt: Salt,
): Item[] {
  return items
    .map((item) => ({ item, lot: digestOf([...salt, item.token]) }))
    .sort((left, right) => compareText(left.lot, right.lot))
    .map(({ item }) => item);
}

export function saltOf(seed: number, name: string): Salt {
  return [seed, keyOfName(name)];
}

/** Which of an incident's variants a learner gets, counting from 0. */
export function variantFor(seed: number, name: string, token: string, count: number): number {
  return lotOf(count, [...saltOf(seed, name), token]);
}
