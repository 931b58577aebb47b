// Makes a slide as large as it can be. The style sheets say what each size means for text, code,
// diagrams and labs: `--fit` is 1 at the largest, and 0 at the smallest that a room can read.

import { all, part } from './elements.ts';
import { paginate } from './paginate.ts';
import { rowsOf, showOnly, type Row } from './rows.ts';

const SIZES = [1, 0.875, 0.75, 0.625, 0.5, 0.375, 0.25, 0.125, 0];
/** A slide that would have to be smaller than this is divided. */
const DIVIDING_SIZE = 0.25;

interface Layout {
  readonly rows: readonly Row[];
  readonly pages: readonly (readonly Row[])[];
  readonly size: number;
}

function isTooTall(slide: HTMLElement): boolean {
  const body = part('.slide-body', slide);
  return body.scrollHeight > body.clientHeight + 1;
}

function isTooWide(slide: HTMLElement): boolean {
  const boxes = all('.slide-body, :is(pre, table):not(.bench *, figcaption *)', slide);
  return boxes.some((box) => box.scrollWidth > box.clientWidth + 1);
}

function resize(slide: HTMLElement, size: number): void {
  slide.style.setProperty('--fit', String(size));
}

/** Leaves the slide at the largest size that fits, up to `largest`. If none does, it scrolls. */
function shrink(slide: HTMLElement, largest: number): number {
  for (const size of SIZES.filter((one) => one <= largest)) {
    resize(slide, size);
    if (!isTooTall(slide) && !isTooWide(slide)) return size;
  }
  return 0;
}

function measure(slide: HTMLElement): Layout {
  const rows = rowsOf(part('.slide-content', slide));
  showOnly(rows, rows);
  resize(slide, 0);
  slide.toggleAttribute('data-wraps', false);
  slide.toggleAttribute('data-wraps', isTooWide(slide));

  resize(slide, DIVIDING_SIZE);
  const pages = paginate(rows, (page) => {
    showOnly(page, rows);
    return !isTooTall(slide);
  });
  let size = slide.hasAttribute('data-wraps') ? DIVIDING_SIZE : 1;
  for (const page of pages) {
    showOnly(page, rows);
    size = shrink(slide, size);
  }
  return { rows, pages, size };
}

/** Every window measures at 1280×720, so that all of them divide a slide in the same places. */
function layOut(slide: HTMLElement): Layout {
  const root = document.documentElement;
  root.toggleAttribute('data-measuring', true);
  const layout = measure(slide);
  root.toggleAttribute('data-measuring', false);
  return layout;
}

/** A lab is fitted as if at its usual scale, or fitting would undo what the presenter chose. */
function fitLab(slide: HTMLElement, largest: number): void {
  // A guided lab has one size.
  if (slide.querySelector('.lab')) return;
  slide.style.setProperty('--lab-scale', '1');
  shrink(slide, largest);
  slide.style.removeProperty('--lab-scale');
}

/** A lab that grows as it is used is set smaller, and stays so, or it would jump at every click. */
export function keepLabFitted(slide: HTMLElement): void {
  const refit = (): void => {
    if (isTooTall(slide)) fitLab(slide, Number(slide.style.getPropertyValue('--fit')));
  };
  new ResizeObserver(() => requestAnimationFrame(refit)).observe(part('.slide-content', slide));
}

export interface Steps {
  readonly step: number;
  readonly steps: number;
}

/**
 * Fits a displayed slide. Its steps are its pages, and then the answer if it asks a question.
 * @param wanted Counted from 0. Past the last step, it means the last.
 */
export function showStep(slide: HTMLElement, wanted: number): Steps {
  if (slide.dataset.kind === 'lab') {
    fitLab(slide, 1);
    return { step: 0, steps: 1 };
  }
  const answers = [...slide.querySelectorAll<HTMLDetailsElement>('.room-answer')];
  for (const answer of answers) answer.open = false;
  const { rows, pages, size } = layOut(slide);

  const steps = pages.length + Math.sign(answers.length);
  const step = Math.min(wanted, steps - 1);
  showOnly(pages[step] ?? pages.at(-1) ?? [], rows);
  for (const answer of answers) answer.open = step === pages.length;
  shrink(slide, size);
  return { step, steps };
}
