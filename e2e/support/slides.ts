import { readFileSync } from 'node:fs';
import { expect } from './test.ts';

export const PROJECTOR = { width: 1280, height: 720 };

const CJK_FONTS = {
  ja: ['noto-sans-jp', 'Noto Sans JP'],
  'zh-cn': ['noto-sans-sc', 'Noto Sans SC'],
};

/** The least size of text in pixels, by the first selector that matches it. */
const FLOORS = [
  ['.bench, .placement-figure, .request-account, .stack-diagram', 13],
  ['.panel figcaption', 14],
  ['svg', 16],
  ['code, .expressive-code, .panel, .cover-hint, .eyebrow, .stack-strip', 18],
  ['.room-question:has(.room-answer[open]) li:not([data-right]), .cover-links small', 22],
  ['table, figcaption, .compare-title', 24],
  ['*', 28],
];

export const currentSlide = (page) => page.locator('.slide[data-shown="current"]');

export async function openDeck(page, address) {
  await page.goto(address);
  await expect(currentSlide(page)).toBeVisible();
}

/** Opens the deck at the first slide that holds `selector`, and returns that slide. */
export async function goToSlideWith(page, selector) {
  await page.evaluate((selector) => {
    const slides = [...document.querySelectorAll('.slide:has(> .slide-header)')];
    const number = slides.findIndex((slide) => slide.querySelector(selector)) + 1;
    location.assign(`${location.pathname}${location.search}#${number}`);
  }, selector);
  await expect(currentSlide(page).locator(selector).first()).toBeAttached();
  return currentSlide(page);
}

/** Sets Japanese and Chinese in a font from node_modules, whatever the machine has. */
export async function supplyFont(page, locale) {
  if (!(locale in CJK_FONTS)) return;
  const [name, family] = CJK_FONTS[locale];
  const folder = `node_modules/@fontsource/${name}`;
  await page.route('**/test-fonts/*', (route) =>
    route.fulfill({ path: `${folder}/files/${route.request().url().split('/').at(-1)}` }),
  );
  const faces = [400, 600].map((weight) => readFileSync(`${folder}/${weight}.css`, 'utf8'));
  const content = `${faces.join('').replaceAll('./files/', '/test-fonts/')}
    :root { --font-cjk: '${family}' !important; }`;
  await page.addStyleTag({ content });
  const loaded = await page.evaluate(async (family) => {
    const load = (weight) =>
      document.fonts.load(`${weight} 1em '${family}'`, document.body.textContent);
    return (await Promise.all([400, 600].map(load))).flat().length;
  }, family);
  expect(loaded).toBeGreaterThan(0);
}

async function walkDeck(floors) {
  const faults = [];
  const seen = new Set();

  function sizeOf(element) {
    const scale = element.getScreenCTM?.().a ?? element.currentCSSZoom;
    return parseFloat(getComputedStyle(element).fontSize) * scale;
  }

  function inspect(body) {
    const fault = (what) => faults.push(`${location.hash}: ${what}`);
    const excess = body.scrollHeight - body.clientHeight;
    if (excess > 1) fault(`too tall by ${excess} px`);
    for (const box of [
      body,
      ...body.querySelectorAll(':is(pre, table):not(.bench *, figcaption *)'),
    ])
      if (box.scrollWidth > box.clientWidth + 1) fault('too wide');
    const { right, bottom } = body.getBoundingClientRect();
    if (right > innerWidth || bottom > innerHeight) fault('outside the window');

    const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const element = text.parentElement;
      if (!text.data.trim() || !element.checkVisibility() || element.closest('.sr-only')) continue;
      seen.add(text);
      const [, floor] = floors.find(([selector]) => element.closest(selector));
      if (sizeOf(element) < floor - 0.1) fault(`${sizeOf(element)} px is too small: ${text.data}`);
    }
  }

  await Promise.allSettled(
    [...document.fonts].filter(({ family }) => !/Noto/.test(family)).map((face) => face.load()),
  );
  const press = (key) =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  press('Home');
  for (let before; before !== location.hash; press('ArrowRight')) {
    before = location.hash;
    inspect(document.querySelector('[data-shown="current"] .slide-body'));
  }
  const [at, last] = document.querySelector('.deck-count').textContent.split(' / ');
  if (at !== last) faults.push(`stopped at slide ${at} of ${last}`);

  const unchecked = `.speaker-notes, .room-key, [popover], summary, .panel details, svg, .sr-only,
    [data-work], .bench, .stack-diagram, .without-script, button, .header, style,
    .slide-title, .slide-tag, .principle-source`;
  const texts = document.createTreeWalker(
    document.querySelector('.deck-slides'),
    NodeFilter.SHOW_TEXT,
  );
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.data.trim() && !seen.has(text) && !text.parentElement.closest(unchecked))
      faults.push(`never shown: ${text.data}`);
  }
  return faults;
}

/** Goes through every step of the open deck, and lists what overflows, is small or never shows. */
export function faultsOfDeck(page) {
  return page.evaluate(walkDeck, FLOORS);
}
