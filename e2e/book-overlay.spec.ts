import { readCatalogue } from '../src/course/messages/read-catalogue.ts';
import { PAPER_FLAG } from '../src/course/paper/entry.ts';
import { withSite } from '../src/publish/build-site.ts';
import { print } from './support/print.ts';
import { squeeze } from './support/read-book.ts';
import { expect, test } from './support/test.ts';
import { expectWellSet } from './support/well-set.ts';

const OVERLAY = 'e2e/fixtures/book-overlay';

test("a team's course prints in Japanese and Chinese, from the fonts that we ship @release", async () => {
  const [ja, zh] = await withSite(
    { overlay: OVERLAY, base: '/a/b/', flags: [PAPER_FLAG, 'no-slides'] },
    async (site) => [
      await print(site, { locale: 'ja' }),
      await print(site, { locale: 'zh-cn', paper: 'letter', chapter: 'paper', answers: false }),
    ],
  );

  expectWellSet(ja, 'a4');
  expect(ja).toMatchObject({ title: '基盤 "Paper" <Team> & Co', language: 'ja' });
  expect(ja.pages[1].foot).toBe(squeeze('2 基盤 "Paper" <Team> & Co 目次'));
  expect(await ja.coloursOn(1)).toEqual(expect.arrayContaining(['#0a7d55', '#1f4fa3']));
  expect(ja.fonts.filter((name) => name.includes('SC'))).toEqual([]);
  // Each of these shares its shape with a radical, which a search would not take for it.
  expect(
    ja.find('人、入力、方法、高い、長い、見る、言う、車、金、目、手、文、行、用'),
  ).toHaveLength(1);
  expect(ja.find('親のコントローラー')).toHaveLength(1);
  const key = ja.bookmarks.find(({ title }) => title === '解答').to;
  expect(ja.find('セレクターが調べるのはラベルだけです')).toEqual([key]);
  expect(ja.find(`解答は${key}ページ`)).toHaveLength(2);
  for (const text of [
    'Second tab Behind the second tab.',
    'Inside the fold.',
    'Only on paper.',
    'rightmost',
    'app.kubernetes.io/part-of=the-last-column',
    readCatalogue('ja').messages['book.untranslated'],
  ]) {
    expect(ja.find(text)).toHaveLength(1);
  }

  for (const text of ['Only on a screen.', 'Marked for a screen.', 'Needs a script.', 'A note.'])
    expect(ja.find(text)).toEqual([]);
  expect(ja.find('Our own solution.')).toEqual([key]);

  expectWellSet(zh, 'letter');
  expect(zh.language).toBe('zh-CN');
  expect(zh.fonts.filter((name) => name.includes('JP'))).toEqual([]);
  expect(
    zh.find('人、入口、方法、高低、长短、看见、语言、车门、页面、文件、行为、用户'),
  ).toHaveLength(1);

  const lines = [...ja.pages, ...zh.pages].flatMap((page) => page.lines.map(({ text }) => text));
  expect(lines.filter((line) => /^[、。，）」ーっゃょッャ]|[（「]$/.test(line))).toEqual([]);
});
