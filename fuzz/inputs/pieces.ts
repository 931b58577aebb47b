// What any parser may stumble over.

import * as fc from 'fast-check';

export function oneOf<Item>(items: readonly Item[]): fc.Arbitrary<Item> {
  return fc.constantFrom<Item[]>(...items);
}

export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

export const INHERITED_NAMES = words('__proto__ constructor prototype toString valueOf length');

const NUMBERS = words(`0 1 -1 -0 007 0x1f 1.5 1e3 1e999 65536 2147483648 9007199254740993
  9223372036854775808 99999999999999999999999`);

const CHARACTERS = [
  ...Array.from('\0\t\n\r\v\x1b\x7f \'"\\`$%&*?!#,.:;/=-_|@~<>()[]{}'),
  // Spaces and line ends that are not ASCII, a byte order mark, and a change of direction.
  ...Array.from('\u0085\u00a0\u200b\u2028\u3000\ufeff\u202e'),
  // Letters whose case changes their length, a combining mark, and half a surrogate pair.
  ...Array.from('ßİ\u0301語＝“😀\ud800'),
];

const MARKUP = ['<img src=x onerror=alert(1)>', '{{ .Values.x }}', '{0}', '$&', '%s', '\r\n'];

export const ODD_PIECES = fc.oneof(
  { weight: 4, arbitrary: oneOf(CHARACTERS) },
  { weight: 2, arbitrary: oneOf(INHERITED_NAMES) },
  { weight: 2, arbitrary: oneOf(NUMBERS) },
  { weight: 1, arbitrary: oneOf(MARKUP) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
);

/** Mostly just past a small limit, and now and then enough to overflow a stack. */
export const REPEATS = fc.oneof(
  { weight: 90, arbitrary: fc.constantFrom(2, 5, 11, 33, 65, 101) },
  { weight: 9, arbitrary: fc.constantFrom(257, 1001, 3000) },
  { weight: 1, arbitrary: fc.constantFrom(20_000, 150_000) },
);
