// One build serves every test here: the packed files, under node_modules, on the manual's examples.

import { readdirSync, readFileSync } from 'node:fs';
import { benchIn } from './support/lab.ts';
import { reportingProxy } from './support/reporting-proxy.ts';
import { currentSlide, faultsOfDeck, goToSlideWith, openDeck } from './support/slides.ts';
import { addressOf, teamFolder } from './support/team.ts';
import { expect, test, wake } from './support/test.ts';

test.describe.configure({ mode: 'serial' });

let team, server, site, packed;
const installedFiles = () =>
  readdirSync(team.path('node_modules/matchbook-course'), { recursive: true });

test.beforeAll(async () => {
  test.setTimeout(600_000);
  team = teamFolder();
  team.unpack();
  packed = installedFiles();
  team.matchbook('init', '.');
  team.writeExamples();
  const build = team.matchbook('build', '--out', 'site', '--base', '/training/k8s');
  expect(build.status, build.stderr).toBe(0);
  server = team.start('serve', 'site', '--port', '0');
  site = await addressOf(server);
});

test.afterAll(() => {
  server?.kill();
  team.remove();
});

test('the build writes its policy, and nothing inside the package @release', () => {
  expect(installedFiles()).toEqual(packed);
  const policy = readFileSync(team.path('site/content-security-policy.txt'), 'utf8');
  expect(policy).toContain("script-src 'self' 'wasm-unsafe-eval';");
});

test('every engine and search run under a sub-path, with no violation @release', async ({
  page,
}) => {
  const { address, blocked, close } = await reportingProxy(site);
  const missing = [];
  page.on('response', (response) => response.status() >= 400 && missing.push(response.url()));
  await page.goto(`${address}en/examples/`);

  const lab = await benchIn(page.locator('#lab-quarantine'));
  await lab.type('kubectl scale replicaset web --replicas=4');
  await expect(lab.pods).toHaveCount(4);

  const resolver = await wake(page.locator('.resolver'));
  await resolver.getByLabel('The node has a search domain').check();
  await expect(resolver.locator('.waterfall-total')).toContainText('10 queries');

  const plan = await wake(page.locator('.plan'));
  await plan.getByRole('button', { name: 'Write the moved blocks' }).click();
  await expect(plan.locator('.plan-totals')).toContainText('0 to destroy');

  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('team label');
  await page.getByRole('dialog').getByRole('link', { name: 'The labels we use' }).first().click();
  await expect(page).toHaveURL(`${address}en/our-labels/`);

  // A violation on purpose shows that the policy is in force and that reports arrive.
  await page.locator('h1').evaluate((heading) => heading.setAttribute('onclick', 'void 0'));
  await page.locator('h1').click();
  await expect.poll(() => blocked).toEqual([expect.stringMatching(/^inline in .*our-labels/)]);
  expect(missing).toEqual([]);
  close();
});

test("the team's settings, chapters and terms reach the site", async ({ page }) => {
  await page.goto(site);
  await expect(page).toHaveTitle('Platform onboarding');
  await expect(page.locator('.site-title img:visible')).toHaveJSProperty('naturalWidth', 32);
  await expect(page.locator('html')).toHaveCSS('--accent', /#0b5cad|rgb\(11, 92, 173\)/);

  await page.goto(`${site}en/examples/`);
  const groups = page.locator('#starlight__sidebar details');
  await expect(groups.locator('summary')).toHaveText([
    'Day 1',
    'Day 2',
    'Other chapters',
    'Reference',
  ]);
  await expect(groups.first().getByRole('link')).toHaveText([
    'The labels we use',
    'Every component',
  ]);
  await expect(page.locator('.page-title .eyebrow')).toContainText('Day 1 · Chapter 2');
  await expect(page.locator('a[rel="next"]')).toContainText('One Pod, two selectors');
  await expect(page.locator('#rule')).toContainText('Selectors say which');
  await expect(page.locator('#rule').getByRole('link', { name: 'Selectors' })).toHaveCount(0);
  expect((await page.goto(`${site}en/selectors/`)).status()).toBe(404);

  await page.goto(`${site}en/glossary/`);
  await expect(page.locator('#term-runbook, #term-selector')).toHaveCount(2);
});

test('the home and progress pages follow the parts, in each language', async ({ page }) => {
  await page.goto(`${site}ja/`);
  await expect(page.locator('.hero')).toContainText('Two days with our cluster');
  await expect(page.locator('.transcript-body')).toBeHidden();
  await expect(page.locator('.contents-part')).toContainText(['1 日目', '2 日目', 'その他の章']);
  await page.goto(`${site}en/progress/`);
  await expect(page.locator('#part-2 h2')).toHaveText('Day 2');
  await expect(page.locator('#part-2 .progress-number')).toHaveText('3');
});

for (const [colorScheme, logo, red] of [
  ['light', /\/logo\./, 'rgb(168, 50, 15)'],
  ['dark', /\/dark-logo\./, 'rgb(255, 154, 110)'],
]) {
  test(`the ${colorScheme} theme has its logo, and danger stays red beside a blue accent`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(`${site}en/examples/`);
    await expect(page.locator('.site-title img:visible')).toHaveAttribute('src', logo);
    await expect(page.locator('#rule a').first()).not.toHaveCSS('color', red);
    await expect(page.locator('.instance[data-action="destroy"] em').first()).toHaveCSS(
      'color',
      red,
    );
    await expect(page.locator('.mark-no').first()).toHaveCSS('color', red);
    await expect(page.locator('.choice-why[data-correct="false"]').first()).toHaveCSS(
      'border-left-color',
      red,
    );
    const ink = await page.locator('h1').evaluate((heading) => getComputedStyle(heading).color);
    await expect(page.locator('.choice-why[data-correct="true"]').first()).toHaveCSS(
      'border-left-color',
      ink,
    );
  });
}

test('a chapter in one language falls back with a notice, either way @release', async ({
  page,
}) => {
  const main = page.locator('main');
  await page.goto(`${site}ja/on-call/`);
  await expect(main.locator('strong')).toHaveText('「Pod」');
  await expect(main).not.toContainText('日本語訳');

  await page.goto(`${site}en/on-call/`);
  await expect(main).toHaveAttribute('lang', 'ja');
  await expect(main).toContainText('not available in your language');

  await page.goto(`${site}ja/our-labels/`);
  await expect(main).toHaveAttribute('lang', 'en');
  await expect(main).toContainText('日本語訳');
  const lab = await benchIn(page.locator('#lab-our-labels'));
  await lab.press('実行');
  await expect(lab.lastOutput).toContainText('payments');
});

test("a team's chapters have decks, in the team's order @release", async ({ page }) => {
  const { address, blocked, close } = await reportingProxy(site);
  await openDeck(page, `${address}ja/slides/our-labels/`);
  await expect(page.locator('main')).toHaveAttribute('lang', 'en');
  await expect(currentSlide(page)).toContainText('日本語訳');

  await openDeck(page, `${address}en/slides/our-labels/`);
  expect(await faultsOfDeck(page)).toEqual([]);
  await currentSlide(page).getByRole('link', { name: 'Next chapter' }).click();
  await expect(currentSlide(page)).toContainText('Every component');

  const lab = await benchIn(await goToSlideWith(page, '#lab-quarantine'));
  await lab.type('kubectl scale replicaset web --replicas=4');
  await expect(lab.pods).toHaveCount(4);
  expect(blocked).toEqual([]);
  close();
});
