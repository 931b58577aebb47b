import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { variantFor } from './lots.ts';
import { isName, keyOfName } from './name.ts';

test.each([
  ['Ada Lovelace', ' ada\u00a0 LOVELACE\t'],
  ['José', 'JOSE\u0301'],
  ['山田 太郎', '山田\u3000太郎'],
  ['ガイ', 'ｶﾞｲ'],
  ['Ken', 'Ｋｅ\u200bｎ'],
  ['Strauß', 'STRAUSS'],
  ['Οδυσσέας Π', 'ΟΔΥΣΣΈΑΣΠ'],
  ['İlker Işık', 'ilker ışık'],
  ["O'Neil", 'O’Neil'],
  ['한글', '한글'.normalize('NFD')],
])('%s is the same name as %s', (one, other) => {
  expect(keyOfName(other)).toBe(keyOfName(one));
});

test('letters and accents tell names apart', () => {
  const names = ['Jose', 'José', '王伟', '王偉', 'कमल', 'कमला', 'علي', 'عليا'];
  expect(new Set(names.map(keyOfName)).size).toBe(names.length);
  expect(names.every(isName)).toBe(true);
});

test.each(['', ' \u200b', '\u3164', '…', 'a'.repeat(101)])('%j is no name', (name) => {
  expect(isName(name)).toBe(false);
});

test('no Unicode form makes another name', async () => {
  const name = fc.string({ unit: 'grapheme' });
  const isSame = (text, form) => keyOfName(text.normalize(form)) === keyOfName(text);
  await fc.assert(fc.property(name, fc.constantFrom('NFC', 'NFD', 'NFKD'), isSame), { seed: 1 });
});

test('a name draws the variant that it drew in version 1', () => {
  const drawn = ['Ada Lovelace', '山田 太郎'].map((name) =>
    variantFor(7, name, '5fce2f807ddd', 64),
  );
  expect(drawn).toEqual([49, 45]);
});
