import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allChapters, resolveCourse } from './course.ts';
import { textIn } from './localised-text.ts';
import { accentSchema, contrast } from './overlay/accent.ts';
import { folderWith } from './testing/folder.ts';

const FROZEN = readFileSync(new URL('overlay/testing/frozen-v1.yaml', import.meta.url), 'utf8');

function resolved(config, files = {}, languages = undefined) {
  const root = folderWith({
    'content/course.yaml': JSON.stringify({
      version: 1,
      parts: [
        { chapters: ['stack', 'membership', 'terraform'] },
        { name: 'Further', chapters: ['traffic', 'modules'], further: true },
      ],
      rest: 'Others',
      tools: ['playground', 'glossary'],
    }),
    'content/challenges/en.yaml': 'version: 1\nchallenges: []',
    'content/en/stack.mdx': '',
  });
  const overlay = folderWith({ 'matchbook.yaml': config, 'logo.svg': '', ...files });
  const course = resolveCourse(root, { overlay, languages });
  return { ...course, languages: course.languages.map(({ locale }) => locale) };
}

test.each([
  ['as written', FROZEN],
  ['as Windows saves it', `\uFEFF${FROZEN.trimEnd().replaceAll('\n', '\r\n')}`],
])('settings of version 1 are read %s', (_how, config) => {
  expect(resolved(config, { 'content/ja/ours.mdx': '' })).toEqual({
    title: 'Platform onboarding',
    logo: expect.stringMatching(/logo\.svg$/),
    accent: { light: '#0b5cad', dark: expect.stringMatching(/^#/) },
    languages: ['ja', 'en'],
    chapters: ['ours', 'membership', 'stack'],
    parts: [{ chapters: ['ours', 'membership', 'stack'] }],
    further: [],
    incidents: [],
    tools: ['glossary'],
    hidden: ['terraform', 'playground', 'traffic', 'modules'],
    omitted: ['traffic', 'modules'],
    passMark: 75,
  });
});

test("with no settings, a team's chapters follow ours, in each language that has pages", () => {
  const pages = ['ja/b', 'en/a', 'en/stack', 'en/index', 'en/glossary'];
  const files = Object.fromEntries(pages.map((page) => [`content/${page}.mdx`, '']));
  expect(resolved('version: 1', { ...files, 'content/.DS_Store': '' })).toMatchObject({
    title: 'Matchbook',
    chapters: ['stack', 'membership', 'terraform', 'a', 'b'],
    languages: ['en', 'ja'],
    passMark: 80,
  });
  expect(resolved('version: 1', files, ['zh-cn']).languages).toEqual(['zh-cn']);
});

test('a setting left blank is left at its default', () => {
  expect(resolved('version: 1\nhidden:\nchapters:\nlogo:').chapters).toHaveLength(3);
});

test.each([
  ['', []],
  ['chapters: []', []],
  ['chapters: [modules, stack, traffic]', ['modules', 'traffic']],
  ['chapters: [modules, traffic]\nhidden: [modules]', ['traffic']],
])('the settings %j get the further chapters %j, and the same core course', (lines, further) => {
  const absent = ['traffic', 'modules'].filter((slug) => !further.includes(slug));
  expect(resolved(`version: 1\n${lines}`)).toMatchObject({
    chapters: ['stack', 'membership', 'terraform'],
    further,
    hidden: absent,
    omitted: absent,
  });
});

test.each(['', 'chapters: [stack, traffic]'])(
  "a team's chapter with a further chapter's slug stays in their core course, given %j",
  (line) => {
    const course = resolved(`version: 1\n${line}`, { 'content/en/traffic.mdx': '' });
    expect(course.chapters).toContain('traffic');
    expect(course).toMatchObject({ further: [], hidden: ['modules'] });
  },
);

const DAYS = `version: 1
subtitle: { en: Two days, ja: 2 日間 }
parts:
  - { name: Day 1, chapters: [modules, ours] }
  - { name: { ja: 2 日目 }, about: Hands on., chapters: [terraform, traffic] }`;

test('parts give the order, and what is scored depends on the chapter alone', () => {
  const course = resolved(DAYS, { 'content/en/ours.mdx': '' });
  const order = ['modules', 'ours', 'terraform', 'traffic', 'stack', 'membership'];
  expect(allChapters(course)).toEqual(order);
  expect(course.chapters).toEqual(['ours', 'terraform', 'stack', 'membership']);
  expect(course.further).toEqual(['modules', 'traffic']);
  expect(course.parts.map(({ name }) => textIn(name, 'en'))).toEqual(['Day 1', '2 日目', 'Others']);
  expect(['ja', 'zh-cn'].map((locale) => textIn(course.subtitle, locale))).toEqual([
    '2 日間',
    'Two days',
  ]);
});

test('a part whose chapters are all hidden is left out', () => {
  const hidden = 'hidden: [modules, ours, stack, membership]';
  const { parts } = resolved(`${DAYS}\n${hidden}`, { 'content/en/ours.mdx': '' });
  expect(parts.map(({ chapters }) => chapters)).toEqual([['terraform', 'traffic']]);
});

test.each([
  ['parts: [{ chapters: [stack] }]', 'parts.0.name: write text, or text for each language'],
  [
    'parts: [{ name: { fr: Un }, chapters: [stack] }]',
    'parts.0.name.fr: unknown field. Choose from: en,',
  ],
  ['parts: [{ name: A, chapters: [] }]', 'parts.0.chapters: list at least one chapter.'],
  [
    'parts: [{ name: A, chapters: [stack] }, { name: B, chapters: [stack] }]',
    'parts.1.chapters.0: "stack" is already in an earlier part.',
  ],
  [
    'chapters: [stack]\nparts: [{ name: A, chapters: [stack] }]',
    'chapters: "parts" already gives the order.',
  ],
  ['darkLogo: logo.svg', 'darkLogo: add a "logo" too'],
  ['incidents: [none]', 'incidents.0: unknown incident "none".'],
  ['titel: Ours', 'titel: unknown field. Choose from: version, title,'],
  ['__proto__: 1', '__proto__: unknown field.'],
  ['title: 2027', 'title: write text, in quotes.'],
  ['logo: none.png', 'logo: there is no '],
  ['logo: matchbook.yaml', 'logo: this must be an image file. Choose from: .svg,'],
  ['accent: #0b5cad', 'accent: write a colour in quotes'],
  ['accent: "red; }"', 'accent: write a colour in quotes'],
  ['languages: [en, fr]', 'languages.1: unknown language "fr". Choose from: en, ja, zh-cn.'],
  ['languages: en', 'languages: write a list, such as [en, ja].'],
  ['languages: []', 'languages: list at least one language.'],
  ['chapters: [stak]', 'chapters.0: unknown chapter "stak".'],
  ['chapters: [stack, stack]', 'chapters.1: "stack" is listed twice.'],
  ['hidden: [index]', 'hidden.0: unknown page "index". Choose from: stack,'],
  ['passMark: 0.8', 'passMark: write a percentage as a whole number'],
  [
    'title:\u00a0Ours\nlogo: a',
    'Implicit keys need to be on a single line. This line has a no-break',
  ],
  ['passMark: 101', 'passMark: write a percentage as a whole number'],
])('%s is reported with its line, its field and a fix', (line, message) => {
  expect(() => resolved(`version: 1\n${line}`)).toThrow(`matchbook.yaml:2: ${message}`);
});

test.each([
  ['', 'start with "version: 1"'],
  ['version: 2\nlater: true', 'needs a newer Matchbook'],
  ['version: 1\ntitle: *none', 'matchbook.yaml: Unresolved alias'],
  ['version: 1\nhidden: [stack, membership, terraform]', 'hidden: every chapter is hidden'],
  [
    'version: 1\nchapters: [traffic]\nhidden: [stack, membership, terraform]',
    'hidden: every core chapter is hidden, and further chapters are not scored',
  ],
])('the settings %j are refused', (config, message) => {
  expect(() => resolved(config)).toThrow(message);
});

test.each([
  ['en/ours.md', 'a page must be named content/en/SLUG.mdx'],
  ['en/Our Page.mdx', 'a page must be named content/en/SLUG.mdx'],
  ['en/part/one.mdx', 'a page must be named content/en/SLUG.mdx'],
  ['fr/ours.mdx', 'move this file into one of the folders in content/.'],
  [
    'quizzes/ours.yaml',
    'this file would be ignored. Its path must have the form content/quizzes/en/NAME.yaml.',
  ],
  ['glossary/en.yml', 'this file would be ignored.'],
])('%s is not passed over in silence', (path, message) => {
  expect(() => resolved('version: 1', { [`content/${path}`]: '' })).toThrow(`${path}: ${message}`);
});

test('any accent is legible on the paper of both themes', async () => {
  await fc.assert(
    fc.property(fc.stringMatching(/^#([0-9a-fA-F]{3}){1,2}$/), (colour) => {
      const { light, dark } = accentSchema.parse(colour);
      expect(contrast(light, '#fcfaf5')).toBeGreaterThan(4.5);
      expect(contrast(dark, '#181614')).toBeGreaterThan(4.5);
    }),
  );
  expect(contrast('#000', '#ffffff')).toBeCloseTo(21);
});
