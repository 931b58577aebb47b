import { expect, test } from 'vitest';
import { fontFacesFor } from './fonts.ts';

test.each([
  ['en', 'A Pod → a node', []],
  ['en', 'Ask 山田さん', ['JP']],
  ['ja', 'ラベルと所有者', ['JP']],
  ['ja', 'ラベルは标签', ['JP', 'SC']],
  ['zh-CN', '标签和选择器。', ['SC']],
])('a book in %s that says "%s" takes the Noto fonts %j', (language, text, scripts) => {
  const named = fontFacesFor(text, language).match(/(?<=font-family: 'Noto Sans )\w+/g);
  expect([...new Set(named)]).toEqual(scripts);
});
