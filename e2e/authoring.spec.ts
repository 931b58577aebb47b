import { readFileSync } from 'node:fs';
import { publishedPages } from '../src/course/published.ts';
import { benchIn } from './support/lab.ts';
import { addressOf, teamFolder } from './support/team.ts';
import { expect, test } from './support/test.ts';

test.describe.configure({ timeout: 600_000 });

const CHAPTER = 'content/en/our-labels.mdx';
const QUIZ = 'content/quizzes/en/our-labels.yaml';
const SCRIPT = 'content/labs/our-labels/lab.yaml';

let team;
test.beforeEach(() => {
  team = teamFolder();
  team.matchbook('init', 'ours');
  // The fewer the pages, the quicker the build.
  const { chapters, tools } = publishedPages();
  const hidden = [...chapters, ...tools].filter((slug) => slug !== 'glossary');
  team.replace('ours/matchbook.yaml', 'hidden: []', `hidden: [${hidden}]`);
});
test.afterEach(() => team.remove());

const MISTAKES = [
  ['no right answer', QUIZ, 'correct: true', 'correct: false', 'has no right answer'],
  ['a failing step @release', SCRIPT, '-f pods.yaml', '-f lost.yaml', 'failed with status 1'],
  ['an unknown term @release', CHAPTER, 'id="selector"', 'id="select"', 'unknown term "select"'],
  ['a broken link @release', CHAPTER, 'a sample', '[a](../none/)', 'broken link "../none/"'],
  ['a wrong key @release', QUIZ, 'pod/scratch', 'pod/other', '"scratch" does not match'],
  ['a missing import @release', CHAPTER, 'Output, Quiz', 'Quiz', '<Output> is not imported'],
  ['an unclosed tag @release', CHAPTER, '</Experiment>', '', 'closing tag'],
  ['wrong front matter @release', CHAPTER, 'minutes: 5', 'minutes: five', 'minutes'],
];

for (const [mistake, file, from, to, cause] of MISTAKES) {
  test(`check names the team's file and the cause of ${mistake}`, () => {
    team.replace(`ours/${file}`, from, to);
    const { status, stderr } = team.matchbook('check', '--overlay', 'ours');
    expect(stderr).toContain(`ours/${file}`);
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(status).toBe(1);
  });
}

test('a failed build leaves the last good one in place @release', () => {
  const build = () => team.matchbook('build', '--overlay', 'ours', '--out', 'site', '--lang', 'ja');
  const page = () => readFileSync(team.path('site/ja/our-labels/index.html'), 'utf8');
  expect(build().status).toBe(0);
  const good = page();

  // This is found last of all, when every page has been written.
  team.replace(`ours/${CHAPTER}`, 'This chapter is a sample.', '<p id="unclaimed">Twice.</p>');
  expect(build().stderr).toContain(`ours/${CHAPTER}: duplicate id "unclaimed"`);
  expect(page()).toBe(good);
});

test("a lab's own image runs in the browser @release", async ({ page }) => {
  const image =
    "{ name: shop, tags: ['1'], from: alpine, files: { /motd: open }, command: cat /motd }";
  team.replace(`ours/${SCRIPT}`, 'version: 1', `version: 1\nimages: [${image}]`);
  const build = team.matchbook('build', '--overlay', 'ours', '--out', 'site', '--lang', 'en');
  expect(build.status, build.stderr).toBe(0);
  const server = team.start('serve', 'site', '--port', '0');
  try {
    await page.goto(`${await addressOf(server)}en/our-labels/`);
    const lab = await benchIn(page.locator('#lab-our-labels'));
    await lab.type('kubectl run shop --image=shop:1 --restart=Never; sleep 9; kubectl logs shop');
    await expect(lab.lastOutput).toContainText('open');
  } finally {
    server.kill();
  }
});

test('dev follows edits to a chapter, a lab and the settings @release', async ({ page }) => {
  const server = team.start('dev', '--overlay', 'ours', '--port', '0');
  try {
    await page.goto(`${await addressOf(server)}en/our-labels/`);
    const lab = await benchIn(page.locator('#lab-our-labels'));
    await lab.press('Run');
    await expect(lab.lastOutput).toContainText('payments');

    team.replace(`ours/${CHAPTER}`, 'Whose Pod is this?', 'An edited heading');
    await expect(page.getByRole('heading', { name: 'An edited heading' })).toBeVisible();

    team.replace('ours/content/labs/our-labels/pods.yaml', 'payments', 'billing');
    await expect(page.locator('#lab-our-labels .transcript')).toContainText('billing');

    team.replace('ours/matchbook.yaml', 'Kubernetes on our team', 'A new title');
    await expect(page.locator('.site-title')).toHaveText('A new title', { timeout: 120_000 });
  } finally {
    server.kill();
  }
});
