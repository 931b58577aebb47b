import { wakeAllIslands } from '../bench/pages/wake.ts';
import { openLab, openPlayground } from './support/lab.ts';
import { CHAPTERS, expect, test } from './support/test.ts';

const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

/** Fails on a trap, since Tab then never gets there. */
async function tabTo(target, key = 'Tab') {
  for (let presses = 0; presses < 400 && !(await hasFocus(target)); presses += 1) {
    await target.page().keyboard.press(key);
  }
  expect(await hasFocus(target), `${key} reaches ${target}`).toBe(true);
}

test('a lab is driven by keys, and says what happened', async ({ page }) => {
  const lab = await openLab(page, 'membership', 'replicaset-stray');
  const advance = lab.root.locator('.guide').getByRole('button');
  const spoken = lab.root.locator('.announcer[role=status]');
  await advance.focus();
  await page.keyboard.press('Enter');
  await expect(lab.root.getByRole('log')).toContainText('created');
  await expect(spoken).toContainText(/new decisions\. .*Pod/);

  while (await advance.count()) {
    await page.keyboard.press('Enter');
    await expect(lab.root).toHaveAttribute('data-busy', 'false');
  }
  // The button has gone, and the focus has not fallen out of the lab with it.
  await expect(lab.root.locator('.guide')).toBeFocused();

  await tabTo(lab.prompt);
  await page.keyboard.type('kubectl get re');
  await page.keyboard.press('Tab');
  await expect(lab.prompt).toHaveValue(/^kubectl get re/);
  await expect(lab.root.locator('.prompt [aria-live]')).toContainText('replicasets');
  await tabTo(lab.button('Earlier command'));
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(lab.prompt).toHaveValue('kubectl get replicasets ');
  await expect(lab.prompt).toBeFocused();
});

test('Tab leaves the editor, and the edit is kept @release', async ({ page }) => {
  const lab = await openPlayground(page);
  await tabTo(lab.button('+ File'));
  await page.keyboard.press('Enter');
  await tabTo(lab.root.getByRole('textbox', { name: 'new-1.yaml' }));
  await page.keyboard.type('kind: Pod');
  await tabTo(lab.button('Terminal'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await tabTo(lab.prompt);
  await page.keyboard.type('cat new-1.yaml\n');
  await expect(lab.lastOutput).toHaveText('kind: Pod');
});

for (const chapter of CHAPTERS) {
  test(`${chapter} is done from end to end by keyboard @release`, async ({ page }) => {
    await page.goto(`en/${chapter}/`);
    await wakeAllIslands(page);

    for (const stop of await page.locator('.choices, .guide').all()) {
      const button = stop.locator('button');
      const isQuestion = (await stop.locator('input').count()) > 0;
      if (isQuestion) {
        await tabTo(stop.locator('input').first());
        await page.keyboard.press('Space');
      }
      await tabTo(button);
      do {
        await page.keyboard.press('Enter');
        await expect(page.locator('[data-busy=true]')).toHaveCount(0);
      } while (!isQuestion && (await button.count()));
    }

    const total = await page.locator('.quiz .question').count();
    await expect(page.locator('.quiz-score')).toContainText(`of ${total} right`);
    await tabTo(page.locator('.pagination-links a').last());
  });
}
