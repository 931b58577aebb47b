import { benchIn } from './lab.ts';
import { currentSlide, goToSlideWith } from './slides.ts';

/** What a room needs of a guided lab at every step. */
function faultsOfStep(slide) {
  const find = (selector) => slide.querySelector(selector);
  const hiddenPart = (box) => box.scrollHeight - box.clientHeight;
  const sizeOf = (selector) => parseFloat(getComputedStyle(find(selector)).fontSize);
  const terminal = find('.terminal');
  const newest = terminal.lastElementChild;
  const shownEnd = terminal.scrollTop + terminal.clientHeight;
  const isScrolledShort =
    terminal.scrollTop < newest.offsetTop - 1 &&
    shownEnd < newest.offsetTop + newest.offsetHeight - 1;

  const faults = {
    'outgrows its slide': hiddenPart(find('.slide-body')) > 1 || hiddenPart(find('.bench')) > 1,
    'cuts off its step': hiddenPart(find('.guide')) > 1 || hiddenPart(find('.guide-text')) > 1,
    'has under 20 px text': sizeOf('.command') < 20 || sizeOf('.guide-note') < 20,
    'has under four lines of terminal': terminal.clientHeight < 4 * 26,
    'hides its newest output': isScrolledShort,
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}

/** Follows a lab's guide to its end, and lists what a room could not see on the way. */
export async function faultsOfGuide(page, id) {
  const lab = await benchIn(await goToSlideWith(page, `#${id}`));
  const button = lab.root.locator('.guide-action button');
  const faults = [];
  for (let presses = 0; ; presses += 1) {
    // The terminal is scrolled in the frame after its size changes.
    await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
    const found = await currentSlide(page).evaluate(faultsOfStep);
    faults.push(...found.map((fault) => `${id} ${fault} after ${presses} presses`));
    if ((await button.count()) === 0) return faults;
    await lab.press(await button.textContent());
  }
}
