// The incidents in the guide: each with its hints, a solution, and the wrong fixes that we know of.

import {
  readIncident,
  type ListedIncident,
  type WordedForm,
} from '../../../course/challenges/read-incident.ts';
import type { Translate } from '../../../course/messages/translate.ts';
import type { BuiltSite } from '../../build-site.ts';
import { anchorOf } from '../compose/anchors.ts';
import type { Chapter } from '../compose/chapter.ts';
import { markup, richText, type Markup } from '../compose/markup.ts';
import { plainPart, type Part } from '../compose/part.ts';
import type { Setting } from '../compose/setting.ts';

/** A longer mistake is a script, which nobody would recognise over a learner's shoulder. */
const MOST_CHARACTERS = 240;

/** For each explanation that the grader can give, the shortest mistake that earns it. */
function wrongFixes({ challenge, wording }: WordedForm, t: Translate): Markup[] {
  const groups = Map.groupBy(challenge.mistakes, ({ explainedBy }) => explainedBy);
  return [...groups].flatMap(([id, mistakes]) => {
    const [shortest = ''] = mistakes
      .map(({ commands }) => commands.join('\n'))
      .sort((left, right) => left.length - right.length);
    const commands = shortest.length <= MOST_CHARACTERS && markup`<pre>${shortest}</pre>`;
    const goal = wording.goals[id]?.text;
    // The words of a goal say nothing about the mistake without its commands.
    const why = wording.signs[id] ?? (commands && goal && t('guide.fails', { goal }));
    return why ? markup`<li>${commands}<p>${richText(why)}</p></li>` : [];
  });
}

function incidentMarkup(form: WordedForm, page: Chapter, t: Translate): Markup {
  const { id, title, symptom, goals } = form.wording;
  const anchor = anchorOf(page.slug, id);
  const answer = page.answers.find((one) => one.anchor === anchor);
  const wrong = wrongFixes(form, t);
  return markup`<section class="guide-section guide-incident">
    <header>
      <p class="guide-time"><b>${answer?.name}</b></p>
      <h2 id="${anchor}"><a href="#${anchor}">${title}</a></h2>
      <p class="guide-place"><code>#${id}</code></p>
    </header>
    <p class="cue">${richText(symptom)}</p>
    <p class="fold-title">${t('guide.goals')}</p>
    <ul>${Object.values(goals).map(({ text }) => markup`<li>${richText(text)}</li>`)}</ul>
    <div class="guide-solution">${answer?.content}</div>
    ${wrong.length > 0 && markup`<p class="fold-title">${t('guide.watchFor')}</p><ul class="wrong-fixes">${wrong}</ul>`}
  </section>`;
}

/** @param page The page of incidents, which has run their solutions. */
export function incidentNotes(
  site: BuiltSite,
  page: Chapter,
  incidents: readonly ListedIncident[],
  { t, locale }: Setting,
): Part {
  const { anchor, number, title, slug, styles } = page;
  const sections = incidents.map((one) => ({
    anchor: anchorOf(slug, one.id),
    title: one.title,
    sections: [],
  }));
  const body = incidents.map(({ id }) =>
    incidentMarkup(readIncident(id, locale, site.content).forms[0], page, t),
  );
  const part = plainPart(
    { anchor, number, title, sections },
    markup`<p>${t('guide.incidents.intro')}</p><div class="from-site">${body}</div>`,
  );
  return { ...part, styles };
}
