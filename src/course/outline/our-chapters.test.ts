import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { allChapters, resolveCourse } from '../course.ts';
import { listFiles } from '../files/list-files.ts';
import { readText } from '../files/read-text.ts';
import { isPresented } from './outline.ts';
import { readOutline } from './read-outline.ts';

describe.each(allChapters(resolveCourse('.')))('%s', (slug) => {
  const [english, ...translations] = ['en', 'ja', 'zh-cn'].map(
    (locale) => readOutline(slug, locale).sections,
  );
  const minutesOf = (sections) => sections.map(({ kind, id, minutes }) => [kind, id, minutes]);

  test('has notes and minutes for every section that is presented, and for no other', () => {
    const wrong = english.filter((one) => isPresented(one) !== (one.minutes !== undefined));
    expect(wrong.map(({ kind, line }) => `${kind} at line ${line}`)).toEqual([]);
  });

  test('takes the same minutes in every language', () => {
    for (const sections of translations) expect(minutesOf(sections)).toEqual(minutesOf(english));
  });
});

// A team reorders and hides chapters, so these would be false in its course.
const ASSUMES_ORDER = [
  /\b(?:first|last|next|previous|following|earlier|later|final) chapters?\b|\bchapter \d|\bas (?:you|we) saw\b/i,
  /(?:次|前|最初|最後|後|先)の章|[前次]章|第\s*[\d一二三四五六七八九十]+\s*章/,
  /[上下前后]一章|[前后]面(?:各|几|的)章/,
];

// These messages label a link that the build points by the course's own order.
const FOLLOWS_ORDER = /"(?:starlight\.404\.text|[\w.]+\.(?:next|previous)\w*)":/;

test('no text assumes our order of chapters', () => {
  const found = listFiles('content')
    .filter((file) => /\.(?:mdx|yaml|json)$/.test(file) && !file.startsWith('labs/'))
    .flatMap((file) =>
      readText(join('content', file))
        .split('\n')
        .filter((line) => !FOLLOWS_ORDER.test(line))
        .flatMap((line) => ASSUMES_ORDER.flatMap((phrase) => phrase.exec(line) ?? []))
        .map((phrase) => `${file}: ${phrase}`),
    );
  expect(found).toEqual([]);
});
