// Numbers a chapter's questions, and takes their answers away for the key.

import type { Translate } from '../../../course/messages/translate.ts';
import { each, type Elements } from '../../html.ts';
import { anchorOf, pageLink } from './anchors.ts';
import { innerMarkup, markup, type Markup } from './markup.ts';
import type { SitePage } from './site-page.ts';

interface Asking {
  readonly page: SitePage;
  readonly chapterNumber: number;
  readonly answers: boolean;
  readonly t: Translate;
}

function letterOf(index: number): string {
  return String.fromCodePoint('A'.charCodeAt(0) + index);
}

/** The right option and then the wrong ones, each with its reason. */
function verdicts(question: Elements): Markup[] {
  const options = each(question, '.answer-key .choice').map((option, index) => {
    const why = option.find('.choice-why').remove();
    const correct = why.attr('data-correct') === 'true';
    const verdict = markup`<div class="verdict" data-correct="${String(correct)}">
      <span class="verdict-letter">${letterOf(index)}</span>
      <p><span class="verdict-option">${innerMarkup(option)}</span> ${innerMarkup(why.children('span'))}</p>
    </div>`;
    return { correct, verdict };
  });
  return options
    .toSorted((left, right) => Number(right.correct) - Number(left.correct))
    .map(({ verdict }) => verdict);
}

/** The prose answer that follows a section's last question. */
function takeDiscussion(question: Elements): Markup | undefined {
  const reveal = question.closest('.own-words, .box').next('details.reveal');
  if (reveal.length === 0) return undefined;
  reveal.remove().children('summary').remove();
  return markup`<div class="discussion sl-markdown-content">${innerMarkup(reveal)}</div>`;
}

function printedForm(question: Elements): Markup {
  if (question.is('.own-words')) {
    return markup`<p class="asked-prompt">${innerMarkup(question.children('span'))}</p>
      <span class="writing-lines"></span>`;
  }
  question.find('.choices-number').remove();
  const options = each(question, '.choices .choice label > span');
  return markup`<p class="asked-prompt">${innerMarkup(question.find('legend'))}</p>
    <ol class="asked-options" type="A">${options.map((option) => markup`<li>${innerMarkup(option)}</li>`)}</ol>`;
}

function keyEntry(name: string, anchor: string, answer: Markup, t: Translate): Markup {
  return markup`<div class="answer" id="${anchor}--answer">
    <p class="answer-name"><b>${name}</b> ${pageLink(t('book.page'), anchor)}</p>
    ${answer}
  </div>`;
}

/** A solution has no place of its own in the chapter, so it goes by the lab that it solves. */
function idOf(question: Elements): string | undefined {
  return (question.is('[data-solution]') ? question.parent() : question).attr('id');
}

/** Returns the chapter's entries for the key, in order. Ids must already be the book's. */
export function takeAnswers({ page, chapterNumber, answers, t }: Asking): Markup[] {
  let count = 0;
  return each(page.body, '.question, .own-words, [data-solution]').map((question, index) => {
    const anchor = idOf(question) ?? anchorOf(page.slug, `asked-${index}`);
    const pointer = markup`<p class="asked-answer">${pageLink(t('book.answerOn'), `${anchor}--answer`)}</p>`;

    const challenge = question.attr('data-solution');
    if (challenge !== undefined) {
      const solution = markup`<div class="discussion">${innerMarkup(question)}</div>`;
      const id = idOf(question) === undefined && markup` id="${anchor}"`;
      question.replaceWith(
        markup`<div class="challenge-answer"${id}>${answers && pointer}</div>`.source,
      );
      return keyEntry(challenge, anchor, solution, t);
    }

    count += 1;
    const number = `${chapterNumber}.${count}`;
    const answer = markup`${verdicts(question)}${takeDiscussion(question)}`;
    const settles = pageLink(t('book.settles', { number }), anchor);
    for (const outcome of each(page.body, '[data-settles]')) {
      if (anchorOf(page.slug, `question-${outcome.attr('data-settles') ?? ''}`) !== anchor)
        continue;
      outcome.replaceWith(markup`<p class="settles">${settles}</p>`.source);
    }
    question.replaceWith(
      markup`<div class="asked not-content" id="${anchor}">
        <span class="asked-number">${number}</span>${printedForm(question)}${answers && pointer}
      </div>`.source,
    );
    return keyEntry(number, anchor, answer, t);
  });
}
