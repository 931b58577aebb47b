import { pathToFileURL } from 'node:url';
import { listIncidents } from '../src/course/challenges/read-incident.ts';
import { readChapters } from '../src/course/progress/read-chapters.ts';
import { classOf } from '../src/course/progress/testing/class.ts';
import { axe, violations } from './support/axe.ts';
import { benchIn, solveIncident } from './support/lab.ts';
import { downloadWith, openProgress } from './support/progress.ts';
import { teamFolder } from './support/team.ts';
import { CHAPTERS, expect, PHONE, test } from './support/test.ts';

let team;
test.beforeEach(() => {
  team = teamFolder();
});
test.afterEach(() => team.remove());

test("a class's page fits a phone and paper, and asks for nothing @release", async ({ page }) => {
  const names = ['<img src=x>', 'W'.repeat(100), 'نور أحمد', '', 'Kim Lee', 'Kim Lee'];
  const records = classOf(names, readChapters(CHAPTERS, 'en'), listIncidents('en'));
  const files = records.map((_, index) => `${index}.json`);
  for (const [index, file] of files.entries()) team.write(file, JSON.stringify(records[index]));
  expect(team.matchbook('report', '--html', 'class.html', ...files).status).toBe(0);

  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const address = pathToFileURL(team.path('class.html')).href;
  await page.setViewportSize(PHONE);
  await page.goto(address);
  expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([address]);
  await expect(page.locator('#learners tbody .name').first()).toHaveText('<img src=x>');
  await expect(page.locator('#files')).toContainText('two people called “Kim Lee”');

  const widthOfPage = () => page.evaluate(() => document.documentElement.scrollWidth);
  expect(await widthOfPage()).toBe(PHONE.width);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(axe(page))).toEqual([]);
  }

  const A4_BETWEEN_MARGINS = 703;
  await page.setViewportSize({ width: A4_BETWEEN_MARGINS, height: 900 });
  await page.emulateMedia({ media: 'print' });
  expect(await widthOfPage()).toBe(A4_BETWEEN_MARGINS);
  await expect(page.locator('html')).toHaveCSS('color', 'rgb(35, 31, 27)');
});

test('an export tells the report its course, and the help taken before a fix @release', async ({
  page,
}) => {
  await page.goto('en/incidents/#incident-debug-pod');
  const challenge = page.locator('#incident-debug-pod');
  const lab = await benchIn(challenge);
  await lab.press('Hint (3 left)');
  await challenge.getByText('Show one solution').click();
  await solveIncident(challenge, lab);
  await lab.press('Hint (2 left)');
  await openProgress(page);
  team.write('ada.json', await downloadWith(page, 'Export'));

  const { learners } = JSON.parse(team.matchbook('report', '--json', 'ada.json').stdout);
  expect(learners[0].incidents).toEqual({
    'incident-debug-pod': { isSolved: true, help: { hints: 1, sawSolution: true } },
  });
  team.write('matchbook.yaml', 'version: 1\ntitle: Ours');
  expect(team.matchbook('report', 'ada.json').stderr).toContain('different course, “Matchbook”');
});
