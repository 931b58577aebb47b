import AxeBuilder from '@axe-core/playwright';
import { existsSync, readFileSync } from 'node:fs';
import { load } from 'cheerio';
import { readChapters } from '../src/course/progress/read-chapters.ts';
import { EMPTY_PROGRESS, withAttempt } from '../src/course/progress/progress.ts';
import { quizOf } from '../src/course/progress/syllabus.ts';
import { downloadWith, importFile, openProgress } from './support/progress.ts';
import { choose } from './support/questions.ts';
import { teamFolder } from './support/team.ts';
import { CORE_CHAPTERS, expect, FURTHER_CHAPTERS, test } from './support/test.ts';

const [further] = readChapters(FURTHER_CHAPTERS, 'en');
const coreQuiz = quizOf(readChapters(CORE_CHAPTERS, 'en'));

function passedRecord() {
  let progress = EMPTY_PROGRESS;
  for (const { id, options } of coreQuiz) {
    const choice = options.find(({ correct }) => correct).id;
    progress = withAttempt(progress, 'answers', id, { choice, at: new Date().toISOString() });
  }
  return JSON.stringify(progress);
}

test('further chapters follow the core course under their own heading', async ({ page }) => {
  await page.goto('en/');
  const listed = page.locator('h3:text-is("Further chapters") ~ ol').first().locator('li');
  await expect(listed).toHaveCount(FURTHER_CHAPTERS.length);
  await expect(listed.first().locator('.contents-number')).toHaveText('8');

  await page.goto(`en/${CORE_CHAPTERS.at(-1)}/`);
  const group = page.locator('#starlight__sidebar details', { hasText: 'Further chapters' });
  await expect(group.getByRole('link')).toHaveCount(FURTHER_CHAPTERS.length);
  await page.locator('a[rel="next"]').click();
  await expect(page).toHaveURL(new RegExp(`/en/${further.slug}/$`));
  await expect(page.locator('.page-title > .eyebrow')).toContainText(
    'Further chapters · Chapter 8',
  );
});

test('a further chapter is reviewed and exported, and leaves a pass as it was', async ({
  page,
}) => {
  const passed = `You have passed with 100%: ${coreQuiz.length} of ${coreQuiz.length}`;
  const overview = page.locator('.progress-overview');
  await openProgress(page);
  await importFile(page, passedRecord());
  await expect(overview).toContainText(passed);

  await overview.getByRole('link', { name: /^Start: / }).click();
  await expect(page).toHaveURL(new RegExp(`/en/${further.slug}/$`));
  const [{ id, options }] = further.quiz;
  await choose(page, id, options.find(({ correct }) => !correct).id);

  await openProgress(page);
  const row = page.locator('#part-2 li').first();
  await expect(row).toContainText('0 of 1 right');
  await expect(overview).toContainText(passed);
  await expect(page.locator('#review')).toContainText('1 question is due');
  expect(JSON.parse(await downloadWith(page, 'Export')).answers).toHaveProperty(id);
  expect((await new AxeBuilder({ page }).include('.progress').analyze()).violations).toEqual([]);

  await row.getByRole('button', { name: /^Reset/ }).click();
  await row.getByRole('button', { name: 'Erase' }).click();
  await expect(row).toContainText('Not started.');
  await expect(overview).toContainText(passed);
});

test.describe('an overlay', () => {
  let team;
  test.beforeEach(() => {
    test.setTimeout(600_000);
    team = teamFolder();
  });
  test.afterEach(() => team.remove());

  /** Builds membership, which links to traffic, and gives a reader of the built pages. */
  function built(settings) {
    const hidden = CORE_CHAPTERS.filter((slug) => slug !== 'membership');
    team.write(
      'matchbook.yaml',
      `version: 1\nlanguages: [ja]\nhidden: [${hidden}, incidents, playground, audit]\n${settings}`,
    );
    const { status, stderr } = team.matchbook('build', '--out', 'site');
    expect(status, stderr).toBe(0);
    return (slug) => load(readFileSync(team.path('site/ja', slug, 'index.html'), 'utf8'));
  }

  test('that does not name a further chapter has no page for it, and no link @release', () => {
    const read = built('');
    expect(existsSync(team.path('site/ja/traffic'))).toBe(false);
    for (const slug of ['', 'membership', 'glossary', 'progress']) {
      expect(read(slug)('a[href*="traffic/"], #part-2')).toHaveLength(0);
    }
  });

  test('that names one gets it in the second part @release', () => {
    const $ = built('chapters: [traffic]')('progress');
    expect($('#chapters a[href$="/traffic/"]')).toHaveLength(0);
    expect($('#part-2 a[href$="/traffic/"]')).toHaveLength(1);
  });

  test('keeps its own chapter of the same slug in the core course @release', () => {
    team.write('content/en/traffic.mdx', '---\ntitle: Road works\n---\n\nOurs.\n');
    const read = built('');
    expect(read('traffic')('h1').text()).toBe('Road works');
    expect(read('progress')('#chapters a[href$="/traffic/"]')).toHaveLength(1);
    expect(read('glossary')('.glossary a[href*="traffic/"], dd > span')).toHaveLength(0);
  });
});
