import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseScript } from './parse.ts';
import { plainScript } from './plain.ts';
import { sourceOf } from './source.ts';

const PIECES = [
  ...` | "'$\\*~#;&<{},=!\n\t\r`,
  ' ',
  ' a',
  ' a ',
  '| a',
  '; a',
  '\na',
  "'p q'",
  '"r\'s"',
  ' > ',
  '>',
  ' $(a',
  ' $(a b)',
  ')',
  'do',
  'x=1',
  '-l',
  '2',
  'é',
];

function wordOf(word) {
  const scripts = (word.parts ?? []).flatMap(({ script }) =>
    script ? wordsIn(script.commands) : [],
  );
  return [word.value, scripts];
}

function commandOf(command) {
  const redirects = command.redirects.map(({ operator, descriptor, target }) => [
    operator,
    descriptor,
    wordOf(target),
  ]);
  return [sourceOf(command), [command.name, ...command.args].map(wordOf), redirects];
}

function wordsIn(statements) {
  return statements.map(({ command }) => (command.commands ?? [command]).map(commandOf));
}

test('a plain line reads as the grammar reads it', async () => {
  let plainLines = 0;
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 7 }), (pieces) => {
      const line = `a${pieces.join('')}`;
      const plain = plainScript(line);
      if (!plain) return;
      plainLines += 1;
      const whole = parseScript(line);
      expect([whole.problem, wordsIn(whole.statements)]).toEqual([
        undefined,
        wordsIn(plain.statements),
      ]);
    }),
    { seed: 1, numRuns: 20_000 },
  );
  expect(plainLines).toBeGreaterThan(2000);
});

test.each([
  'a $b',
  'a *',
  'a ~',
  'a {b,c}',
  'a || b',
  'a |',
  'x=1 a',
  'time a',
  'a | do',
  'a "$b"',
  'a 2>b',
  'export a=$(b)',
  'a >& b',
])('%s is left to the grammar', (line) => expect(plainScript(line)).toBeUndefined());
