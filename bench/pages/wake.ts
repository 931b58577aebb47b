import type { Page } from 'playwright-core';

/** Scrolls to each island in turn, as a reader does, and waits for it to wake. */
export async function wakeAllIslands(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (const island of document.querySelectorAll('astro-island')) {
      const body = island.firstElementChild;
      if (!island.hasAttribute('ssr') || !body?.checkVisibility()) continue;
      body.scrollIntoView();
      await new Promise((woken) => island.addEventListener('astro:hydrate', woken));
    }
  });
  await page.locator('.editor-still:visible').first().waitFor({ state: 'detached' });
}
