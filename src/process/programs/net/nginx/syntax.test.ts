import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { statementsOf } from './syntax.ts';

const GAPS = fc.constantFrom(' ', '\t', '\n', '\r\n', ' # a; { "comment\n');
const WORDS = fc.oneof(
  fc.stringMatching(/^[a-z/$=~][a-z/$.#}"]{0,8}$/).map((word) => ({ word, text: word })),
  fc
    .tuple(fc.string({ unit: fc.constantFrom(...'a ;{}#"\'\\\n語') }), fc.constantFrom('"', "'"))
    .map(([word, quote]) => ({ word, text: quote + word.replace(/["'\\]/g, '\\$&') + quote })),
);
const STATEMENTS = fc.oneof(
  fc.record({
    parts: fc.array(fc.tuple(WORDS, GAPS), { minLength: 1 }),
    end: fc.constantFrom(';', '{'),
  }),
  fc.constant({ parts: [], end: '}' }),
);

it('reads back the words and the lines, however they are quoted and spaced', async () => {
  const property = fc.property(fc.array(STATEMENTS), (statements) => {
    let text = '';
    const expected = statements.map(({ parts, end }) => {
      text += parts.map(([word, gap]) => word.text + gap).join('') + end;
      return { words: parts.map(([{ word }]) => word), end, line: text.split('\n').length };
    });
    expect([...statementsOf(text)].slice(0, -1)).toEqual(expected);
  });
  await fc.assert(property, { numRuns: 500 });
});

it('ends any text with exactly one last statement, on a line that exists', async () => {
  const texts = fc.string({ unit: fc.constantFrom(...'ab ;{}#"\'\\\n$)') });
  const property = fc.property(texts, (text) => {
    const statements = [...statementsOf(text)];
    expect(statements.findIndex(({ end }) => end === 'file')).toBe(statements.length - 1);
    expect(statements.at(-1).line).toBeLessThanOrEqual(text.split('\n').length);
  });
  await fc.assert(property, { numRuns: 2000 });
});

it.each([
  ['a ${b}c;', ['a', '${b}c']],
  ['a b\\;c\\t;', ['a', 'b\\;c\t']],
  ['a b#c;', ['a', 'b#c']],
])('reads %s', (text, words) => {
  expect(statementsOf(text).next().value.words).toEqual(words);
});
