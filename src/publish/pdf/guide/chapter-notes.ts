// A chapter in the guide: for each section, its time, its questions with their answers, and its notes.

import { timeSection, totalOf, type TimedSection } from '../../../course/agenda/lesson.ts';
import type { Translate } from '../../../course/messages/translate.ts';
import { isPresented } from '../../../course/outline/outline.ts';
import { each } from '../../html.ts';
import type { Answer } from '../compose/answers.ts';
import type { Chapter } from '../compose/chapter.ts';
import { innerMarkup, markup, Markup, parse } from '../compose/markup.ts';
import type { Part } from '../compose/part.ts';
import type { PlacedSection } from '../compose/sections.ts';
import type { Setting } from '../compose/setting.ts';
import { cueOf } from './cues.ts';
import { kindName, sectionName, slideAddress } from './section-name.ts';
import { clockTime, minutesText } from './times.ts';

interface GuideSection extends PlacedSection, TimedSection {
  readonly answers: readonly Answer[];
}

/** An answer belongs to the last section that starts before its question. */
function guideSections({ content, outline, answers }: Chapter): GuideSection[] {
  const ids = each(content, '[id]').map((element) => element.attr('id'));
  const ownerOf = (answer: Answer): PlacedSection | undefined =>
    outline.findLast(
      ({ anchor }) => anchor !== undefined && ids.indexOf(anchor) <= ids.indexOf(answer.anchor),
    ) ?? outline[0];
  return outline
    .map((placed) => ({
      ...placed,
      ...timeSection(placed.section),
      answers: answers.filter((answer) => ownerOf(answer) === placed),
    }))
    .filter((one) => isPresented(one.section));
}

function answered({ anchor, name, isQuestion, content }: Answer, chapter: Chapter): Markup {
  const question = isQuestion
    ? new Markup(chapter.content.find(`[id="${anchor}"]`).toString())
    : markup`<p class="fold-title">${name}</p>`;
  return markup`<div class="answered">${question}<div class="guide-answer">${content}</div></div>`;
}

/** In the order in which they are taught. A section's notes discuss its questions, so those come first. */
function contentOf(
  { section, notes, answers }: GuideSection,
  chapter: Chapter,
  t: Translate,
): Markup {
  const waitingNotes = notes.map(
    (note) => markup`<div class="guide-note sl-markdown-content">${innerMarkup(note)}</div>`,
  );
  const questions = answers.filter((one) => one.isQuestion).map((one) => answered(one, chapter));
  const solutions = answers.filter((one) => !one.isQuestion).map((one) => answered(one, chapter));
  const taught = section.blocks.map((block) =>
    block.kind === 'speaker-notes'
      ? [...questions.splice(0), waitingNotes.shift()]
      : cueOf(block, section, t),
  );
  return markup`${taught}${questions}${waitingNotes}${solutions}`;
}

function sectionMarkup(one: GuideSection, start: number, chapter: Chapter, t: Translate): Markup {
  const { anchor, title, answers } = one;
  const isQuestion = answers.some((answer) => answer.anchor === anchor);
  const id = anchor !== undefined && !isQuestion && markup` id="${anchor}"`;
  const kind = title !== undefined && kindName(one, t);
  return markup`<section class="guide-section"${id}>
    <header>
      <p class="guide-time">
        <b>${t('chapter.minutes', { minutes: minutesText(one) })}</b>
        ${t('guide.from', { time: clockTime(start) })}
      </p>
      <h2>${title ?? sectionName(one, t)}</h2>
      <p class="guide-place">${kind} ${slideAddress(one)}</p>
    </header>
    ${contentOf(one, chapter, t)}
  </section>`;
}

export function chapterNotes(chapter: Chapter, { t, locale }: Setting): Part {
  const { anchor, number, title, slug, language, styles } = chapter;
  const sections = guideSections(chapter);
  const minutes = minutesText(totalOf(sections));
  const body = sections.map((one, index) =>
    sectionMarkup(one, totalOf(sections.slice(0, index)).minutes, chapter, t),
  );
  const content = parse(markup`
    <header class="opening">
      <p class="chapter-number">${t('chapter.number', { number })}</p>
      <h1 id="${anchor}"><a href="#${anchor}">${title}</a></h1>
      <p class="guide-facts">
        <b>${t('chapter.minutes', { minutes })}</b>
        ${t('guide.slides')} <code>${locale}/slides/${slug}/</code>
      </p>
    </header>
    <div class="from-site">${body}</div>`);
  return { anchor, number, title, language, styles, sections: [], content };
}
