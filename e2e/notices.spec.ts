import { expect, test } from './support/test.ts';

test('the home page links to the licences of what the site bundles', async ({ page }) => {
  await page.goto('en/');
  await page.getByRole('link', { name: 'Third-party licences' }).click();
  await page.waitForURL(/\.txt$/);
  const text = await page.locator('body').textContent();
  const names = Array.from(text.matchAll(/^(\S+) .+\n=+$/gm), ([, name]) => name);

  // A page's script, a worker's, WebAssembly, a font, and what is added after bundling.
  const bundled = ['preact', 'unbash', 'jq-wasm', '@fontsource/source-serif-4', 'pagefind'];
  expect(names).toEqual(expect.arrayContaining(bundled));
  expect(names).not.toContain('mermaid');
  expect(text).toContain('SIL OPEN FONT LICENSE');
});
