import { expectNoViolations } from './support/axe.ts';
import { benchIn, openLab, shareLinkOf } from './support/lab.ts';
import { currentSlide, goToSlideWith, openDeck, PROJECTOR } from './support/slides.ts';
import { expect, PHONE, test } from './support/test.ts';

test.use({ viewport: PROJECTOR });

const DECK = 'en/slides/selectors/';
const LAB = '#lab-selector-queries';
const RELEASE = { tag: '@release' };

async function expectAfter(page, key, hash) {
  await page.keyboard.press(key);
  await expect.poll(() => new URL(page.url()).hash).toMatch(hash);
}

async function openPresenterView(page) {
  const [presenter] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('p')]);
  await expect(currentSlide(presenter)).toBeVisible();
  return presenter;
}

test('the keys, the overview and the links lead through the decks', async ({ page }) => {
  await page.goto('en/selectors/');
  await page.getByRole('link', { name: 'Slides' }).click();
  await expect(currentSlide(page)).toContainText('Labels and selectors');
  for (const [index, key] of ['ArrowRight', 'Space', 'PageDown', 'ArrowDown'].entries())
    await expectAfter(page, key, `#${index + 2}`);
  for (const [index, key] of ['ArrowLeft', 'Shift+Space', 'PageUp'].entries())
    await expectAfter(page, key, `#${4 - index}`);
  await expectAfter(page, 'Home', /^#1$/);
  await expect(page.locator('.slide:visible')).toHaveCount(1);

  await page.keyboard.press('o');
  await page.getByRole('button', { name: /Find Pods by their labels/ }).click();
  await expect(page.locator(LAB)).toBeVisible();

  await page.keyboard.press('End');
  await page.getByRole('link', { name: /^Next chapter/ }).click();
  await expect(page).toHaveURL(/en\/slides\/membership\/#1$/);
  await page.getByRole('navigation').getByRole('link').click();
  await expect(page).toHaveURL(/en\/membership\/$/);
});

test('an answer waits for a key, and a prediction’s waits for its lab', async ({ page }) => {
  const slide = currentSlide(page);
  const answer = slide.locator('.room-answer p');
  await openDeck(page, `${DECK}#selectors-predict-not-prod`);
  await expect(slide).toContainText('There are five Pods');
  await page.keyboard.press('Space');
  await expect(slide).not.toContainText('There are five Pods');

  await goToSlideWith(page, LAB);
  await page.keyboard.press('ArrowLeft');
  await expect(slide).toContainText(/Find Pods by their labels.*created by hand/s);
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  await expect(slide).toContainText('There are five Pods');
  await expect(answer).toBeHidden();
  await expectAfter(page, 'Space', /\.2$/);
  await page.reload();
  await expect(answer).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(answer).toBeHidden();
});

test('a lab keeps its keys and its work, apart from the presenter’s own', async ({ page }) => {
  await (await openLab(page, 'selectors', 'selector-queries')).type('echo private');
  const stored = () => page.evaluate(() => localStorage.getItem('matchbook.progress'));
  await expect.poll(stored).toContain('echo private');
  await openDeck(page, DECK);
  const before = await stored();

  const lab = await benchIn(await goToSlideWith(page, LAB));
  const address = page.url();
  await page.keyboard.press('Enter');
  await expect(lab.button('Run')).toBeFocused();
  await lab.prompt.pressSequentially('echo top of it?');
  for (const key of ['Home', 'ArrowRight', 'End', 'Enter']) await page.keyboard.press(key);
  await expect(lab.lastOutput).toHaveText('top of it?');
  expect(page.url()).toBe(address);

  await page.reload();
  await expect(lab.lastOutput).toHaveText('top of it?');
  await expect(lab.commands).toHaveCount(1);
  expect(await stored()).toBe(before);

  await lab.prompt.focus();
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator(LAB)).toBeHidden();
});

test('the presenter’s window has the notes, and is in step both ways', async ({ page }) => {
  await openDeck(page, `${DECK}#selectors-predict-not-prod`);
  const presenter = await openPresenterView(page);
  const note = await page
    .locator('[data-kind="prediction"] .speaker-notes p')
    .first()
    .textContent();
  await expect(presenter.getByRole('region', { name: 'Notes' })).toContainText(note);
  await expect(presenter.getByText(/^of \d+ min$/)).toBeVisible();
  await expect(presenter.getByRole('timer').first()).toHaveText(/^\d+:\d\d$/);
  await expect(presenter.locator('[data-shown="next"]')).toContainText('has a name');
  await expect(page.locator('.speaker-notes:visible, .room-key:visible')).toHaveCount(0);

  await presenter.keyboard.press('ArrowRight');
  await expect(currentSlide(page)).toContainText('has a name');
  await goToSlideWith(page, LAB);
  await (await benchIn(presenter.locator(LAB))).type('echo from the desk');
  await expect(page.locator(`${LAB} .exchange .output`)).toHaveText('from the desk');

  await page.keyboard.press('End');
  await presenter.getByRole('link', { name: /^Next chapter/ }).click();
  await expect(page).toHaveURL(/slides\/membership\/#1$/);
  await expect(currentSlide(page)).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(presenter).toHaveURL(/slides\/membership\/\?presenter=\d+#2$/);
});

test('a lab is enlarged and shown in part, in both windows', async ({ page }) => {
  await openDeck(page, DECK);
  const lab = await benchIn(await goToSlideWith(page, LAB));
  const presenter = await openPresenterView(page);
  const picture = lab.root.locator('.cluster-picture');
  await lab.prompt.pressSequentially('echo v-+=');
  await expect(lab.prompt).toHaveValue('echo v-+=');
  await expect(lab.prompt).toHaveCSS('font-size', '20px');
  await expect(picture).toBeVisible();

  await lab.press('Run');
  await page.keyboard.press('+');
  await expect(presenter.locator(`${LAB} .prompt textarea`)).toHaveCSS('font-size', '22px');
  await presenter.keyboard.press('v');
  await expect(picture).toBeHidden();

  await page.reload();
  await expect(lab.prompt).toHaveCSS('font-size', '22px');
  await expect(picture).toBeHidden();
  await page.keyboard.press('v');
  await expect(picture).toBeVisible();
  await expect(lab.prompt).toBeHidden();
});

test('another tab is not in step, and opens a shared lab', RELEASE, async ({ page, context }) => {
  await openDeck(page, DECK);
  const lab = await benchIn(await goToSlideWith(page, LAB));
  await lab.type('echo shared');
  const other = await context.newPage();
  await openDeck(other, await shareLinkOf(lab));
  await expect(other.locator(`${LAB} .exchange .output`)).toHaveText('shared');
  await expectAfter(other, 'Home', /^#1$/);
  await expectAfter(page, 'PageDown', /^#\d\d$/);
});

test('slides, dialogs and the presenter’s window pass axe', RELEASE, async ({ page }) => {
  await openDeck(page, DECK);
  await expectNoViolations(page);
  for (const selector of [LAB, '.diagram', 'table', '.slide-cases', '.room-answer']) {
    await goToSlideWith(page, selector);
    await expectNoViolations(page);
  }
  for (const key of ['Space', 'o', '?']) {
    await page.keyboard.press(key);
    await expectNoViolations(page);
    await page.keyboard.press('Escape');
  }
  await expectNoViolations(await openPresenterView(page));
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('a swipe and a tap turn the slide', RELEASE, async ({ page }) => {
    await openDeck(page, DECK);
    const at = (clientX) => [{ identifier: 0, clientX, clientY: 300 }];
    await currentSlide(page).dispatchEvent('touchstart', { touches: at(300) });
    await currentSlide(page).dispatchEvent('touchend', { changedTouches: at(100) });
    await expect(page).toHaveURL(/#2$/);
    await expect(currentSlide(page).locator('.sentence').last()).toBeInViewport({ ratio: 1 });
    await page.getByRole('button', { name: 'Previous' }).tap();
    await expect(page).toHaveURL(/#1$/);
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a deck reads as a page, which search leaves out', async ({ page }) => {
    await page.goto(DECK);
    await expect(page.getByRole('heading', { name: 'Summary' })).toBeVisible();
    await expect(page.locator('.speaker-notes:visible, .room-answer p:visible')).toHaveCount(0);
    await expect(page.locator('[data-pagefind-body]')).toHaveCount(0);
    await page.locator(LAB).getByRole('link').click();
    await expect(page.locator(`${LAB} .transcript`)).toBeVisible();
  });
});
