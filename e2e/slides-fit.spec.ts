import { readOutline } from '../src/course/outline/read-outline.ts';
import { faultsOfGuide } from './support/slide-labs.ts';
import { currentSlide, faultsOfDeck, goToSlideWith, openDeck } from './support/slides.ts';
import { PROJECTOR, supplyFont } from './support/slides.ts';
import { CHAPTERS, expect, LOCALES, test, wake } from './support/test.ts';

test.use({ viewport: PROJECTOR });

const ALWAYS_CHECKED = ['en/selectors', 'en/ownership'];

for (const locale of LOCALES) {
  for (const slug of CHAPTERS) {
    const tag = ALWAYS_CHECKED.includes(`${locale}/${slug}`) ? [] : '@release';
    test(`every slide of ${locale}/${slug} fits, and can be read`, { tag }, async ({ page }) => {
      await openDeck(page, `${locale}/slides/${slug}/`);
      await supplyFont(page, locale);
      expect(await faultsOfDeck(page)).toEqual([]);

      const blocks = readOutline(slug, locale).sections.flatMap((section) => section.blocks);
      await expect(page.locator('.slide[data-kind="lab"] astro-island .bench')).toHaveCount(
        blocks.filter(({ kind }) => kind === 'lab').length,
      );
    });
  }
}

test('a lab stays on its slide when it shows requests', async ({ page }) => {
  await openDeck(page, 'en/slides/membership/');
  expect(await faultsOfGuide(page, 'lab-stray-requests')).toEqual([]);
  await expect(currentSlide(page).locator('.lanes')).toBeInViewport({ ratio: 1 });
});

test('a lab that grows with use is set smaller, and stays in view', async ({ page }) => {
  await openDeck(page, 'en/slides/dns/');
  const slide = await goToSlideWith(page, '.resolver');
  await wake(slide.locator('.resolver'));
  await slide.getByRole('checkbox', { name: /search domain/ }).check();
  await expect(slide.locator('.waterfall-total')).toContainText('10 queries');
  await expect(slide.locator('.bench-foot')).toBeInViewport({ ratio: 1 });
});

// Following every guide is slow, so one language stands for all. Japanese has long steps.
for (const slug of CHAPTERS) {
  test(`the labs of ja/${slug} fit at every step @release`, async ({ page }) => {
    await openDeck(page, `ja/slides/${slug}/`);
    await supplyFont(page, 'ja');
    const ids = await page.locator('.slide .lab').evaluateAll((labs) => labs.map(({ id }) => id));
    expect(ids).not.toEqual([]);
    const faults = [];
    for (const id of ids) faults.push(...(await faultsOfGuide(page, id)));
    expect(faults).toEqual([]);
  });
}

/** Opens a deck whose conclusion has been replaced. */
async function openWith(page, html) {
  await page.route('**/slides/stack/', async (route) => {
    const response = await route.fetch();
    const conclusion = /(data-kind="conclusion"[^]*?class="slide-content">)[^]*?<\/p>/;
    const body = (await response.text()).replace(conclusion, `$1${html}`);
    await route.fulfill({ response, body });
  });
  await openDeck(page, 'en/slides/stack/');
}

const ENDLESS_SENTENCE = `<p id="long">It ${'goes on and '.repeat(150)}<b>ends</b></p>`;

test('the check finds what overflows, is too small or is never shown', async ({ page }) => {
  const small = '<p><span style="font-size: 20px">Small</span></p>';
  await openWith(page, `${ENDLESS_SENTENCE}${small}<p hidden>Lost</p>`);
  expect(await faultsOfDeck(page)).toEqual([
    expect.stringMatching(/^#2: too tall/),
    '#2.2: 20 px is too small: Small',
    'never shown: Lost',
  ]);
});

test('a long paragraph, list and table are divided', { tag: '@release' }, async ({ page }) => {
  const paragraph = `<p>${'This is one of many sentences. '.repeat(40)}</p>`;
  const list = `<ol>${'<li>An item</li>'.repeat(40)}</ol>`;
  const table = `<table><thead><tr><th>Head<tbody>${'<tr><td>Cell'.repeat(40)}</table>`;
  await openWith(page, paragraph + list + table);
  expect(await faultsOfDeck(page)).toEqual([]);

  await openDeck(page, 'en/slides/stack/#2.99');
  await expect(currentSlide(page).locator('th')).toBeVisible();
  await expect(currentSlide(page).locator('td').first()).toBeHidden();
  await expect(currentSlide(page).locator('td').last()).toBeInViewport();
});

test('a sentence that fits no slide scrolls before the slide turns', async ({ page }) => {
  await openWith(page, ENDLESS_SENTENCE);
  const end = (await goToSlideWith(page, '#long')).getByText('ends', { exact: true });
  await expect(end).not.toBeInViewport();
  await expect(async () => {
    await page.keyboard.press('PageDown');
    await expect(end).toBeInViewport({ timeout: 100 });
  }).toPass({ intervals: [0] });
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await expect(page.locator('#long')).toBeHidden();
});
