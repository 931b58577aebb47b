import type { Translate } from '../../../course/messages/translate.ts';
import type { ClassReport, MissedQuestion } from '../../../course/progress/class/report.ts';
import type { QuestionTally } from '../../../course/progress/class/report.ts';
import { markup, richText, type Markup } from '../../../publish/pdf/compose/markup.ts';
import { bar } from './pieces.ts';

/** As many as a trainer can go over. The CSV has them all. */
const MOST_MISSED = 10;

function split({ chapterTitle, prompt, answered, options }: QuestionTally, t: Translate): Markup {
  const items = options.map(({ text, correct, chosenBy }) => {
    const verdict = correct && markup` <b class="verdict">✓ ${t('report.right')}</b>`;
    return markup`<li class="${correct && 'right'}"><span>${richText(text)}${verdict}</span><b>${chosenBy}</b>${bar(chosenBy, answered)}</li>`;
  });
  return markup`<article>
    <h3>${chapterTitle} <span class="quiet">${t('report.answeredBy', { count: answered })}</span></h3>
    <p>${richText(prompt)}</p><ul class="split">${items}</ul></article>`;
}

export function predictionSection({ predictions }: ClassReport, t: Translate): Markup | false {
  const made = predictions.filter(({ answered }) => answered > 0);
  return (
    made.length > 0 &&
    markup`<section id="predictions"><h2>${t('progress.predictions')}</h2>
      <p class="quiet">${t('report.predictionsAbout')}</p>
      <div class="cards">${made.map((prediction) => split(prediction, t))}</div></section>`
  );
}

function miss(question: MissedQuestion, t: Translate): Markup {
  const { chapterTitle, prompt, missed, answered, commonest, options } = question;
  const right = options.find(({ correct }) => correct);
  return markup`<li>
    <div class="count"><b>${missed}</b> ${t('report.missedOf', { answered })}${bar(missed, answered)}</div>
    <div><h3>${chapterTitle}</h3><p>${richText(prompt)}</p><dl>
      <dt class="wrong">✕ ${t('report.chosenBy', { count: commonest.chosenBy })}</dt>
      <dd>${richText(commonest.text)}<p class="quiet">${richText(commonest.why)}</p></dd>
      <dt class="verdict">✓ ${t('report.right')}</dt><dd>${right && richText(right.text)}</dd>
    </dl></div></li>`;
}

export function missedSection({ missed }: ClassReport, t: Translate): Markup {
  const shown = missed.slice(0, MOST_MISSED);
  const count = missed.length - shown.length;
  return markup`<section id="questions"><h2>${t('report.mostMissed')}</h2>
    <p class="quiet">${t(shown.length > 0 ? 'report.mostMissedAbout' : 'report.noneMissed')}</p>
    <ol class="missed">${shown.map((question) => miss(question, t))}</ol>
    ${count > 0 && markup`<p class="quiet">${t('report.moreMissed', { count })}</p>`}</section>`;
}
