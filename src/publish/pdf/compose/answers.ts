// Numbers a chapter's questions, and takes their answers away for the key.

import { ENTRY_TAG, type PaperEntry } from '../../../course/paper/entry.ts';
import type { Translate } from '../../../course/messages/translate.ts';
import { each } from '../../html.ts';
import { anchorOf, pageLink } from './anchors.ts';
import { entriesIn } from './entries.ts';
import { innerMarkup, markup, type Markup } from './markup.ts';
import type { PaperPage } from './paper-page.ts';

export interface Answer {
  /** Where it was asked. */
  readonly anchor: string;
  /** A question's number, or the name of what it solves. */
  readonly name: string;
  readonly isQuestion: boolean;
  readonly content: Markup;
}

/** Makes an entry of each element that an author marked `data-solution`. */
export function adoptSolutions({ body }: PaperPage): void {
  for (const [index, solution] of each(body, '[data-solution]').entries()) {
    const id = solution.attr('id') ?? `solution-${index + 1}`;
    const entry: PaperEntry = { kind: 'answer', id, name: solution.attr('data-solution') };
    solution.replaceWith(
      markup`<div id="${id}"><${ENTRY_TAG} data-entry="${JSON.stringify(entry)}">${innerMarkup(solution)}</${ENTRY_TAG}></div>`
        .source,
    );
  }
}

function numberQuestions(
  { body, slug }: PaperPage,
  chapter: number,
  t: Translate,
): Map<string, string> {
  const numbers = new Map<string, string>();
  for (const [index, { entry, element }] of entriesIn(body, 'question-number').entries()) {
    const number = `${chapter}.${index + 1}`;
    numbers.set(entry.id, number);
    element.text(number);
  }
  for (const { entry, element } of entriesIn(body, 'settles')) {
    const number = numbers.get(entry.id);
    if (number === undefined) continue;
    const link = pageLink(t('book.settles', { number }), anchorOf(slug, entry.id));
    element.html(markup`<p class="settles">${link}</p>`.source);
  }
  return numbers;
}

/** Leaves a pointer to the key in each answer's place. Entries for one question become one answer. */
export function takeAnswers(page: PaperPage, chapter: number, t: Translate): Answer[] {
  const numbers = numberQuestions(page, chapter, t);
  const answers = new Map<string, Answer>();
  for (const { entry, element } of entriesIn(page.body, 'answer')) {
    const anchor = anchorOf(page.slug, entry.id);
    const earlier = answers.get(anchor);
    answers.set(anchor, {
      anchor,
      name: entry.name ?? numbers.get(entry.id) ?? '',
      isQuestion: entry.name === undefined,
      content: markup`${earlier?.content}${innerMarkup(element)}`,
    });
    const pointer = pageLink(t('book.answerOn'), `${anchor}--answer`);
    element.replaceWith(earlier ? '' : markup`<p class="asked-answer">${pointer}</p>`.source);
  }
  return [...answers.values()];
}

export function answerMarkup({ anchor, name, content }: Answer, t: Translate): Markup {
  return markup`<div class="answer" id="${anchor}--answer">
    <p class="answer-name"><b>${name}</b> ${pageLink(t('book.page'), anchor)}</p>${content}
  </div>`;
}
