// Turns the page that the build wrote into slides that can each be shown alone.

import { all, part, sectionOf } from './elements.ts';
import { markSentences } from './sentences.ts';

const PICTURES = 'img, svg, video, audio, iframe, canvas, input, astro-island';
/** These scroll only on a slide, and a keyboard can scroll only what takes the focus. */
const SCROLLERS = '.slide-body, .bench-panes > .placement, .timeline-frame > :last-child';

/** What is only for paper, or only a script, leaves a slide with nothing on it. */
function showsSomething(slide: HTMLElement): boolean {
  return slide.textContent.trim() !== '' || slide.querySelector(PICTURES) !== null;
}

function copyOf(element: Element | null | undefined): Node[] {
  return element ? [element.cloneNode(true)] : [];
}

/** The page names a section once. Every slide repeats its title, its tag and its source. */
function addSurroundings(slide: HTMLElement): void {
  const section = sectionOf(slide);
  const header = document.createElement('div');
  header.className = 'slide-header';
  header.append(
    ...copyOf(section?.querySelector(':scope > .slide-title')),
    ...copyOf(slide.parentElement?.querySelector(':scope > .slide-tag')),
  );
  slide.prepend(header);
  slide.append(...copyOf(section?.querySelector(':scope > .principle-source')));
}

/** The text of an element that was written on one line has no paragraph. */
function addParagraph(content: HTMLElement): void {
  const nodes = [...content.childNodes];
  if (content.querySelector(':scope > :is(p, ul, ol, div)')) return;
  content.appendChild(document.createElement('p')).append(...nodes);
}

/** The paragraph before a lab is seldom long enough for a slide, so it becomes the lab's title page. */
function announceLab(slide: HTMLElement, next: HTMLElement | undefined): void {
  const title = next?.dataset.kind === 'lab' && next.querySelector('.lab-title');
  const content = part('.slide-content', slide);
  if (!title || sectionOf(next) !== sectionOf(slide) || slide.dataset.kind !== 'text') return;
  if (content.querySelector(':scope > :not(p, .speaker-notes)')) return;
  const heading = document.createElement('div');
  heading.className = 'lab-announcement';
  heading.append(...[...title.childNodes].map((node) => node.cloneNode(true)));
  content.prepend(heading);
}

function prepare(slide: HTMLElement): void {
  const content = part('.slide-content', slide);
  if (slide.dataset.kind === 'text') addParagraph(content);
  for (const paragraph of all(':scope > p', content)) markSentences(paragraph);
  for (const details of all(':scope > details', content)) details.toggleAttribute('open', true);
  // An item keeps its number when those before it are on another page.
  for (const list of content.querySelectorAll<HTMLOListElement>(':scope > ol')) {
    for (const [index, item] of all(':scope > li', list).entries())
      item.setAttribute('value', String(list.start + index));
  }
  for (const svg of content.querySelectorAll<SVGSVGElement>('.diagram > svg'))
    svg.style.setProperty('--drawn-width', String(svg.viewBox.baseVal.width));

  addSurroundings(slide);
  for (const box of all(SCROLLERS, slide)) box.tabIndex = 0;
}

export function prepareSlides(): HTMLElement[] {
  const slides = all('.slide').filter(showsSomething);
  for (const [index, slide] of slides.entries()) {
    prepare(slide);
    announceLab(slide, slides[index + 1]);
  }
  return slides;
}
