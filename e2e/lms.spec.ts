import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readChapters } from '../src/course/progress/read-chapters.ts';
import { isSolved } from '../src/course/progress/syllabus.ts';
import { withSite } from '../src/publish/build-site.ts';
import { describeCourse } from '../src/publish/scorm/describe-course.ts';
import { STAND_IN_BASE } from '../src/publish/scorm/relocate.ts';
import { decodeSuspendData } from '../src/publish/scorm/runtime/suspend-data.ts';
import { zipSite } from '../src/publish/scorm/zip-site.ts';
import { benchIn, editAndFilter, solveIncident } from './support/lab.ts';
import { startLms } from './support/lms.ts';
import { choose } from './support/questions.ts';
import { teamFolder } from './support/team.ts';
import { CORE_CHAPTERS, expect, FURTHER_CHAPTERS, test, wake } from './support/test.ts';

const question = (id) => `
  - id: ${id}
    prompt: Is it ours?
    options:
      - { id: right, text: It is., why: It has our label., correct: true }
      - { id: wrong, text: It is not., why: Look at the label. }`;

// A small course keeps the build short. Terraform's engine is one that loads lazily.
const OVERLAY = {
  'matchbook.yaml': `version: 1
title: R&D <basics>
languages: [en, ja]
chapters: [ours, terraform]
hidden: [${CORE_CHAPTERS.filter((slug) => slug !== 'terraform').join(', ')}, playground, audit]
passMark: 25
`,
  'content/quizzes/en/ours.yaml': `version: 1\nquestions:${question('ours-a')}${question('ours-b')}\n`,
  'content/en/ours.mdx': `---
title: Our rules
---

import { Quiz } from 'matchbook-course/components';

Every zeppelin has an owner. See [the next chapter](../terraform/).

<Quiz questions={['ours-a', 'ours-b']} />
`,
};

const ELEMENTS = {
  1.2: {
    score: 'cmi.core.score.raw',
    place: 'cmi.core.lesson_location',
    incomplete: { 'cmi.core.lesson_status': 'incomplete' },
    failed: { 'cmi.core.lesson_status': 'failed' },
    passed: { 'cmi.core.lesson_status': 'passed' },
  },
  2004: {
    score: 'cmi.score.raw',
    place: 'cmi.location',
    incomplete: { 'cmi.completion_status': 'incomplete', 'cmi.success_status': 'unknown' },
    failed: { 'cmi.completion_status': 'completed', 'cmi.success_status': 'failed' },
    passed: { 'cmi.success_status': 'passed', 'cmi.score.scaled': '0.25' },
  },
};

const systems = {};
let team;

const goTo = (course, slug) => course.locator(`.sidebar a[href*="/${slug}/"]`).click();

test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  test.setTimeout(600_000);
  team = teamFolder();
  for (const [path, text] of Object.entries(OVERLAY)) team.write(`ours/${path}`, text);
  const overlay = team.path('ours');
  await withSite({ overlay, base: `${STAND_IN_BASE}/` }, async ({ folder }) => {
    for (const edition of Object.keys(ELEMENTS)) {
      systems[edition] = await startLms(
        await zipSite(folder, describeCourse({ overlay }, edition)),
      );
    }
  });
});

test.afterEach(async ({ page }) => {
  expect(await page.evaluate(() => window.refusals ?? [])).toEqual([]);
  for (const lms of Object.values(systems)) expect(lms.notFound.splice(0)).toEqual([]);
});

test.afterAll(() => {
  for (const lms of Object.values(systems)) lms.close();
  team.remove();
});

test('pages, fonts, labs, search and languages work from an unknown path @release', async ({
  page,
}) => {
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const { course } = await systems['1.2'].launch(page, 'walker');

  await course.getByRole('button', { name: 'Search' }).click();
  await course.getByRole('dialog').getByPlaceholder('Search').fill('zeppelin');
  await course.getByRole('dialog').getByRole('link', { name: 'Our rules' }).first().click();
  await course.getByRole('link', { name: 'the next chapter' }).click();

  const lab = await wake(course.locator('.plan'));
  await lab.getByRole('button', { name: 'Write the moved blocks' }).click();
  await expect(lab.locator('.plan-totals')).toHaveText('0 to add, 0 to change, 0 to destroy.');
  await editAndFilter(await benchIn(course.locator('#lab-terraform-count')));
  const fonts = await lab.evaluate(() => document.fonts.load('600 1em "IBM Plex Mono"'));
  expect(fonts).toHaveLength(1);
  await expect(course.locator('.keep-offline')).toBeHidden();

  await goTo(course, 'progress');
  await course.locator('#chapters').getByRole('link', { name: 'Our rules' }).click();
  await expect(course.locator('h1')).toHaveText('Our rules');
  await course.locator('header starlight-lang-select select').selectOption('日本語');
  await expect(course.locator('html')).toHaveAttribute('lang', 'ja');
  expect(errors).toEqual([]);
});

for (const [edition, elements] of Object.entries(ELEMENTS)) {
  test(`${edition}: each answer is committed, and a new browser resumes @release`, async ({
    page,
    browser,
  }) => {
    const lms = systems[edition];
    const record = () => lms.records.get('ada');
    const first = await browser.newPage();
    const { course: before } = await lms.launch(first, 'ada');
    await before.locator('.hero a.button').click();
    await choose(before, 'ours-a', 'right');
    expect(record()).toMatchObject({ ...elements.incomplete, [elements.score]: '12' });
    await choose(before, 'ours-b', 'wrong');
    await choose(before, 'ours-b', 'right');

    await goTo(before, 'terraform');
    const [{ quiz }] = readChapters(['terraform'], 'en');
    for (const { id, options } of quiz) {
      expect(record()).toMatchObject(elements.incomplete);
      await choose(before, id, options.find(({ correct }) => !correct).id);
    }
    expect(record()).toMatchObject({ ...elements.failed, [elements.score]: '12' });
    await expect.poll(() => record()[elements.place]).toMatch(/^en\/terraform\/#question-/);

    // The first window is still open, so nothing has been saved on unloading.
    const { course } = await lms.launch(page, 'ada');
    await expect(course.locator(`#${record()[elements.place].split('#')[1]}`)).toBeInViewport();
    await first.close();
    await goTo(course, 'ours');
    await expect(course.locator('.quiz-score')).toContainText('1 of 2 right');
    await expect(course.locator('#question-ours-b input[value="right"]')).toBeChecked();

    await course.getByRole('button', { name: 'Start again' }).click();
    await choose(course, 'ours-a', 'right');
    await choose(course, 'ours-b', 'right');
    expect(record()).toMatchObject({ ...elements.passed, [elements.score]: '25' });

    const reported = Object.entries(record()).filter(([name]) =>
      /^cmi\.interactions\.\d+\.id$/.test(name),
    );
    const ours = ['ours-a', 'ours-b'];
    expect(reported.map(([, id]) => id)).toEqual([...ours, ...quiz.map(({ id }) => id), ...ours]);
    expect(record()['cmi.interactions.1.result']).toBe(edition === '1.2' ? 'wrong' : 'incorrect');
  });
}

test('a variant of an incident resumes in a new browser, and changes no score @release', async ({
  page,
  browser,
}) => {
  const lms = systems['1.2'];
  async function openIncident(course) {
    const challenge = course.locator('#incident-alpine');
    await challenge.evaluate((details) => (details.open = true));
    return { challenge, lab: await benchIn(challenge) };
  }
  const standing = () => {
    const record = lms.records.get('grace');
    return [record['cmi.core.score.raw'], record['cmi.core.lesson_status']];
  };

  const first = await browser.newPage();
  const { course } = await lms.launch(first, 'grace');
  await course.locator('.hero a.button').click();
  await goTo(course, 'incidents');
  const { challenge, lab } = await openIncident(course);
  await lab.press('Try another');
  await expect(challenge).toContainText('Variant');
  const symptom = await challenge.locator('.challenge-symptom').textContent();
  await expect.poll(() => lms.records.get('grace')?.['cmi.suspend_data']).toMatch(/~.+$/);
  const before = standing();
  await solveIncident(challenge, lab);
  const progress = () => decodeSuspendData(lms.records.get('grace')['cmi.suspend_data'], []);
  await expect.poll(() => isSolved(progress(), 'incident-alpine')).toBe(true);
  expect(standing()).toEqual(before);
  await expect.poll(() => lms.records.get('grace')[ELEMENTS['1.2'].place]).toContain('incidents');
  await first.close();

  const resumed = await openIncident((await lms.launch(page, 'grace')).course);
  await expect(resumed.challenge.locator('.challenge-symptom')).toHaveText(symptom);
  await expect(resumed.challenge.locator('.challenge-solved')).toBeVisible();
});

test('two learners on one browser see only their own work @release', async ({ page }) => {
  const lms = systems['1.2'];
  const { course } = await lms.launch(page, 'first');
  await course.locator('.hero a.button').click();
  await choose(course, 'ours-a', 'right');

  await lms.launch(page, 'second');
  await course.locator('.hero a.button').click();
  await choose(course, 'ours-b', 'wrong');
  await expect(course.locator('.quiz-score')).toContainText('0 of 1 right');
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('matchbook');

  await lms.launch(page, 'first');
  await expect(course.locator('.quiz-score')).toContainText('1 of 1 right');
});

test('what does not fit costs no answer, and waits in the browser for that learner alone', async ({
  page,
}) => {
  const lms = systems['1.2'];
  const long = randomBytes(3000).toString('base64');
  const { course, notice } = await lms.launch(page, 'writer');
  async function ownWords() {
    await goTo(course, 'terraform');
    return (await wake(course.locator('.own-words'))).getByRole('textbox');
  }
  await course.locator('.hero a.button').click();
  await goTo(course, 'progress');
  await (await wake(course.locator('#export'))).getByRole('textbox').fill('山田 花子');
  await (await ownWords()).fill(long);
  await expect(notice).toContainText('kept in this browser only');
  await goTo(course, 'ours');
  await choose(course, 'ours-a', 'right');
  expect(await page.evaluate(() => window.refusals)).toEqual([]);

  await lms.launch(page, 'reader');
  await course.locator('.hero a.button').click();
  await choose(course, 'ours-b', 'right');
  await expect(await ownWords()).toHaveValue('');
  await expect(notice).toBeEmpty();

  await lms.launch(page, 'writer');
  await expect(course.locator('.quiz-score')).toContainText('1 of 1 right');
  await expect(await ownWords()).toHaveValue(long);
  await goTo(course, 'progress');
  await expect(course.locator('#export').getByRole('textbox')).toHaveValue('山田 花子');
});

test('the learner is told when nothing is saved, and a later commit catches up @release', async ({
  page,
}) => {
  const lms = systems['1.2'];
  const { course, notice } = await lms.launch(page, 'unlucky');
  await course.locator('.hero a.button').click();
  await page.evaluate(() => (window.isDown = true));
  await choose(course, 'ours-a', 'right');
  await expect(notice).toContainText('did not save');
  await page.evaluate(() => (window.isDown = false));
  await choose(course, 'ours-b', 'right');
  await expect(notice).toBeEmpty();
  expect(lms.records.get('unlucky')['cmi.core.score.raw']).toBe('25');

  await page.route('**/favicon.ico', (route) => route.fulfill());
  await page.goto(`${lms.packageAddress}index.html`);
  await expect(page.getByRole('status')).toContainText('found no learning management system');
});

test('the manifests are well-formed, and name the course @release', async ({ page }) => {
  for (const { manifest } of Object.values(systems)) {
    const titles = await page.evaluate((text) => {
      const parsed = new DOMParser().parseFromString(text, 'application/xml');
      return Array.from(parsed.querySelectorAll('title, parsererror'), (one) => one.textContent);
    }, manifest);
    expect(titles).toEqual(['R&D <basics>', 'R&D <basics>']);
  }
});

test('the command packages the whole course @release', async ({ page }) => {
  test.setTimeout(600_000);
  const run = team.matchbook('scorm', '--out', 'made/course.zip', '--lang', 'en');
  expect(run.status, run.stderr).toBe(0);
  const lms = (systems.whole = await startLms(readFileSync(team.path('made/course.zip'))));

  const { course } = await lms.launch(page, 'ada');
  await course.locator('.hero a.button').click();
  for (const { slug, quiz } of readChapters(CORE_CHAPTERS, 'en')) {
    await goTo(course, slug);
    for (const { id, options } of quiz) {
      await choose(course, id, options.find(({ correct }) => correct).id);
    }
  }
  expect(lms.records.get('ada')).toMatchObject({
    ...ELEMENTS['1.2'].passed,
    'cmi.core.score.raw': '100',
  });

  const [further] = readChapters(FURTHER_CHAPTERS, 'en');
  const before = { ...lms.records.get('ada') };
  await goTo(course, further.slug);
  const [{ id, options }] = further.quiz;
  await choose(course, id, options.find(({ correct }) => !correct).id);
  const after = lms.records.get('ada');
  expect(after).toMatchObject({ ...ELEMENTS['1.2'].passed, 'cmi.core.score.raw': '100' });
  expect(after['cmi.suspend_data']).not.toBe(before['cmi.suspend_data']);

  await goTo(course, 'dns');
  const lab = await wake(course.locator('.resolver'));
  await lab.getByLabel('The node has a search domain').check();
  await expect(lab.locator('.waterfall-total')).toContainText('10 queries');
});
