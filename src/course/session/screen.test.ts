import { expect, test } from 'vitest';
import { CLEAR_SCREEN, CLEAR_SCROLLBACK } from '../../process/terminal.ts';
import { screenOf } from './screen.ts';

const out = (text) => ({ stream: 'stdout', text });
const err = (text) => ({ stream: 'stderr', text });
const numbers = (count) => Array.from({ length: count }, (_, index) => `${index + 1}\n`).join('');

test('the streams keep their order, and a shared line goes to the one that began it', () => {
  const { output } = screenOf([out('a\n\n'), err('b\nName: '), out('me\nc')], false);
  expect(output).toEqual([out('a\n\n'), err('b\nName: me\n'), out('c\n')]);
});

test.each([
  ['colours', '\x1b[1;31mred\x1b[0m', 'red'],
  ['a title', '\x1b]0;title\x07text', 'text'],
  ['moves of the cursor', 'a\x1b[2Kb\x1b[?25l', 'ab'],
  ['a bell, a null and a lone escape', 'a\x07\0\tb\x1b', 'a\tb'],
  ['a carriage return', '10%...\r99%\r', '99%...'],
])('%s never shows as junk', (_, printed, shown) => {
  expect(screenOf([out(printed)], false).output).toEqual([out(`${shown}\n`)]);
});

test('only the last frame shows', () => {
  const frames = [out(`${CLEAR_SCREEN}one\n`), err('oops\n'), out(`${CLEAR_SCREEN}two\n`)];
  expect(screenOf(frames, true)).toEqual({ output: [out('two\n')], linesCut: 0, clears: 'screen' });
  const cleared = screenOf([out(`old\n${CLEAR_SCREEN}${CLEAR_SCROLLBACK}`)], false);
  expect(cleared).toEqual({ output: [], linesCut: 0, clears: 'all' });
});

test('a long output keeps its error, and its start or its newest lines', () => {
  const output = [out(numbers(1300)), err('failed\n')];
  expect(screenOf(output, false)).toMatchObject({
    output: [out(numbers(1200)), err('failed\n')],
    linesCut: 100,
  });
  expect(screenOf(output, true).output[0].text).toMatch(/^101\n[^]*\n1300\n$/);
});
