// Holds a book against the files of the course that it was made from.

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { readWordings } from '../../src/course/challenges/read-challenge.ts';
import { readLab } from '../../src/course/labs/read-lab.ts';
import { runLab } from '../../src/course/labs/run-lab.ts';
import { readCatalogue } from '../../src/course/messages/read-catalogue.ts';
import { abridge } from '../../src/course/paper/abridge.ts';
import { readQuestions } from '../../src/course/questions/read-questions.ts';
import { squeeze } from './read-book.ts';

function sourceOf(chapter) {
  return readFileSync(`content/en/${chapter}.mdx`, 'utf8');
}

export function questionsOf(chapter, locale = 'en') {
  const questions = [...readQuestions(locale).values()].map(({ question }) => question);
  const asked = questions.filter(({ id }) => new RegExp(`["']${id}["']`).test(sourceOf(chapter)));
  expect(asked.length).toBeGreaterThan(0);
  return asked;
}

export function expectAnswersOnlyInKey(book, questions, keyTitle = 'Answers') {
  const key = book.bookmarks.findLast(({ title }) => title === keyTitle).to;
  const textOf = (pages) => pages.map(({ text }) => text).join('');
  const [front, back] = [book.pages.slice(0, key - 1), book.pages.slice(key - 1)].map(textOf);
  const missing = questions
    .map(({ prompt }) => prompt)
    .filter((it) => !front.includes(squeeze(it)));
  expect(missing).toEqual([]);
  const reasons = questions.flatMap(({ options }) => options.map(({ why }) => squeeze(why)));
  expect(reasons.filter((why) => !back.includes(why))).toEqual([]);
  // A short reason may well be a sentence of the chapter too.
  expect(reasons.filter((why) => why.length > 60 && front.includes(why))).toEqual([]);
}

export function expectIncidentsAnsweredInKey(book, locale, keyTitle) {
  // The lines of a here-document stay apart.
  expect(book.pages.flatMap(({ lines }) => lines.map(({ text }) => squeeze(text)))).toContain(
    'EOF',
  );
  const key = book.bookmarks.findLast(({ title }) => title === keyTitle).to;
  const isInKey = (text) => book.find(text.slice(0, 40)).every((number) => number >= key);
  for (const { symptom, hints, debrief } of readWordings(locale)) {
    for (const text of [symptom, ...hints, debrief]) expect(book.text).toContain(squeeze(text));
    expect(isInKey(debrief), debrief).toBe(true);
  }
}

/** The commands of a chapter's labs, and its files and outputs as the book should print them. */
async function textsOfLabs(chapter) {
  const ids = [...sourceOf(chapter).matchAll(/<(?:Placement)?Lab id="([^"]+)"/g)].map(
    ([, id]) => id,
  );
  expect(ids.length).toBeGreaterThan(0);
  const texts = await Array.fromAsync(ids, async (id) => {
    const { lab, setup, steps } = await runLab(readLab(id, chapter), id);
    const printed = [...setup, ...[...steps.values()].flat()].flatMap((ran) => {
      const { line, stdout, stderr } = ran.exchange;
      const occasion = { command: line, isSetup: setup.includes(ran) };
      const rows = [stdout, stderr].flatMap((text) => abridge(text, occasion));
      return [line, rows.filter((row) => typeof row === 'string').join('\n')];
    });
    return [...Object.values(lab.files).flatMap((file) => file.split(/^---\n/m)), ...printed];
  });
  return [...new Set(texts.flat().map((text) => text.trim()))];
}

export async function expectWholeLabs(book, chapter) {
  const lines = (await textsOfLabs(chapter)).flatMap((text) => text.split('\n'));
  expect(lines.filter((line) => !book.text.includes(squeeze(line)))).toEqual([]);
}

/** `comparison` is the text of the chapter's two cases, which are printed again. */
export async function expectNothingTwice(book, chapter, comparison) {
  const rest = book.text.replace(comparison, '');
  const long = (await textsOfLabs(chapter)).filter((text) => text.split('\n').length > 3);
  const texts = long.map(squeeze);
  // One file may be the start of another.
  const allowed = (text) => texts.filter((other) => other.includes(text)).length;
  expect(texts.filter((text) => rest.split(text).length - 1 > allowed(text))).toEqual([]);
}

/** Each page that the index gives for a command has that command on it. */
export function expectTrueIndex(book, indexTitle) {
  const start = book.bookmarks.findLast(({ title }) => title === indexTitle).to;
  const text = book.pages
    .slice(start - 1)
    .flatMap(({ body }) => body.map((item) => item.text.replaceAll(' ', '')))
    .join('');
  for (const word of ['kubectllabel', 'terraformstatemv', 'hostNetwork', 'matchExpressions']) {
    const numbers = new RegExp(`${word}([\\d,]+)`).exec(text)[1].split(',').map(Number);
    expect(book.find(word)).toEqual(expect.arrayContaining(numbers));
    expect(numbers).toEqual([...new Set(numbers)].toSorted((left, right) => left - right));
  }
  return text;
}

export function expectWideTableWhole(book) {
  const lines = book.pages.flatMap((page) => page.lines);
  const at = lines.findIndex(({ text }) =>
    /^stray.*Running.*<none><none>app=web$/.test(squeeze(text)),
  );
  const [header, ...rows] = lines.slice(at - 1, at + 3);
  const startOf = ({ words }, text) => words.find((word) => word.text.startsWith(text)).x;
  expect(header.size).toBeGreaterThanOrEqual(7);
  expect(squeeze(rows[2].text)).toMatch(/^web-.*Running.*app=web,pod-template-hash=\w{8,10}$/);
  for (const row of rows) {
    expect(startOf(row, 'Running')).toBeCloseTo(startOf(header, 'STATUS'), 0);
    expect(startOf(row, 'app=web')).toBeCloseTo(startOf(header, 'LABELS'), 0);
  }
}

const SCREEN_WORDS = {
  en: /\b(click|press|hover|drag|step through|as you type|in your browser|buttons?)\b|\b(choose|select) [^.]* in the picture/gi,
  ja: /クリック|押し[てま]|押すと|ボタン|ドラッグ|つずつ進め|ステップずつ|図[のでの中][^。]{0,20}を選/g,
  'zh-cn': /点击|单击|(?<![节端])点选|按下(?!面)|按钮|拖动|逐步查看|单步|在图中选/g,
};

/** Nothing tells the reader to operate the page, and no control is printed. */
export function expectNoControls(book, locale = 'en') {
  const { messages } = readCatalogue(locale);
  const controls = [
    'prediction.commit',
    'chapter.ownWords',
    'transcript.open',
    'glossary.open',
    'stackDiagram.choose',
    'challenge.check',
  ];
  expect(controls.filter((key) => book.text.includes(squeeze(messages[key])))).toEqual([]);
  const spaced = book.pages.flatMap(({ lines }) => lines.map(({ text }) => text)).join(' ');
  expect((locale === 'en' ? spaced : book.text).match(SCREEN_WORDS[locale]) ?? []).toEqual([]);
}
