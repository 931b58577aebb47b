import { readFileSync } from 'node:fs';
import { publishedPages } from '../src/course/published.ts';
import { CARELESS_COURSE } from '../src/publish/review/testing/careless-course.ts';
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

function mistakesFrom(...args) {
  const { status, stderr } = team.matchbook(...args);
  expect(status).toBe(1);
  expect(stderr).not.toMatch(/^\s+at |node_modules|\/matchbook-\w{6}\b/m);
  return stderr.split('\n').filter((line) => /^\S+:\d+: /.test(line));
}

test('check adds the mistakes that only built pages show, and no false ones @release', () => {
  team.unpack();
  for (const [path, text] of Object.entries(CARELESS_COURSE)) team.write(`careless/${path}`, text);
  const mistakes = mistakesFrom('check', '--overlay', 'careless');
  expect(mistakes.filter((line) => /link|to mark|no file|bold/.test(line))).toEqual(
    [
      'en/basics.mdx:17: broken link "../next-steps/"',
      'en/basics.mdx:22: no line to mark with "billing"',
      'en/basics.mdx:28: lab "pods" has no file "pod.yml"',
      'en/basics.mdx:32: broken link "../membership/#no-rule"',
      'en/rollouts.mdx:28: broken link "wiki/rollouts"',
      'glossary/en.yaml:5: "**" did not become bold',
      'glossary/en.yaml:6: broken link "/en/basics/#labels"',
    ].map((text) => expect.stringContaining(`careless/content/${text}`)),
  );
  expect(mistakes).toHaveLength(45);
});

test('one check finds mistakes in the source, in a component and in a link', () => {
  team.replace(`ours/${QUIZ}`, 'correct: true', 'correct: false');
  team.replace(`ours/${CHAPTER}`, 'a sample', '[a sample](../none/)');
  team.replace(`ours/${CHAPTER}`, 'mark="scratch"', 'mark="nobody"');
  expect(mistakesFrom('check', '--overlay', 'ours')).toEqual([
    expect.stringContaining(`ours/${CHAPTER}:18: broken link "../none/"`),
    expect.stringContaining(`ours/${CHAPTER}:29: no line to mark`),
    expect.stringMatching(`ours/${QUIZ}:3: .* has no right answer`),
  ]);
});

test("check blames the team's files for what they break in our pages @release", () => {
  team.write(
    'ours/matchbook.yaml',
    'version: 1\nlanguages: [en]\nhidden: [stack, ownership, dns, coredns, terraform, incidents, playground, audit, progress]',
  );
  team.write('ours/content/labs/home-demo/lab.yaml', 'version: 1');
  team.write('ours/content/en/selectors.mdx', '---\ntitle: Ours\n---\n');
  team.replace(
    `ours/${CHAPTER}`,
    '<Conclusion>',
    "import chart from 'no-such-package';\n\n{chart}\n\n<Conclusion>",
  );
  const mistakes = mistakesFrom('check', '--overlay', 'ours');
  expect([...new Set(mistakes.map((line) => line.split(': ')[0]))]).toEqual([
    `ours/${CHAPTER}:10`,
    'ours/content/en/selectors.mdx:1',
    'ours/content/labs/home-demo/lab.yaml:1',
  ]);
});

test('a failed build leaves the last good one in place @release', () => {
  const build = () => team.matchbook('build', '--overlay', 'ours', '--out', 'site', '--lang', 'ja');
  const page = () => readFileSync(team.path('site/ja/our-labels/index.html'), 'utf8');
  expect(build().status).toBe(0);
  const good = page();

  // This is found last of all, when every page has been written.
  team.replace(`ours/${CHAPTER}`, 'This chapter is a sample.', '<p id="unclaimed">Twice.</p>');
  expect(build().stderr).toContain(`ours/${CHAPTER}:18: duplicate id "unclaimed"`);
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
