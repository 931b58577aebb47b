// What a lab costs a reader who follows its guide to the end.

import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';

/** The ids of a page's labs that have a guide. */
export async function guidedLabs(page: Page, address: string): Promise<string[]> {
  await page.goto(address);
  return page.locator('[id^="lab-"]:has(.guide)').evaluateAll((labs) => labs.map(({ id }) => id));
}

/** All the JavaScript that the page and its worker load, in KB, each file gzipped by itself. */
export async function guideThrough(page: Page, address: string, id: string): Promise<number> {
  const scripts = new Set<string>();
  page.context().on('request', (request) => {
    if (request.url().endsWith('.js')) scripts.add(request.url());
  });
  await page.goto(`${address}#${id}`);
  const lab = page.locator(`#${id}`);
  await lab.locator('astro-island:not([ssr]) .bench').waitFor();
  const next = lab.locator('.guide-action button');
  while ((await next.count()) > 0) {
    await next.click();
    await lab.locator('.bench[data-busy="false"]').waitFor();
  }

  let bytes = 0;
  for (const url of scripts) bytes += gzipSync(await (await page.request.get(url)).body()).length;
  return bytes / 1000;
}
