import type { Translate } from '../../../course/messages/translate.ts';
import { outcomeOf, OUTCOMES, solvedBy } from '../../../course/progress/class/report.ts';
import type { ClassReport, IncidentTally } from '../../../course/progress/class/report.ts';
import type { IncidentWork, Outcome } from '../../../course/progress/class/report.ts';
import { markup, richText, type Markup } from '../../../publish/pdf/compose/markup.ts';
import { bar, nameCell, numberHeading, sign, wideTable } from './pieces.ts';

const SIGNS = { unaided: '✓', hints: '✓2', solution: '✓*', unrecorded: '✓?', unsolved: '…' };

function workCell(work: IncidentWork | undefined, t: Translate): Markup {
  if (!work) return markup`<td class="blank">${sign('·', t('report.notBegun'))}</td>`;
  const outcome = outcomeOf(work);
  const count = work.help?.hints ?? 0;
  const shown =
    outcome === 'hints'
      ? sign(`✓${count}`, t('report.solvedWithHints', { count }))
      : sign(SIGNS[outcome], t(`report.legend.${outcome}`));
  return markup`<td class="${outcome}">${shown}</td>`;
}

function byLearner(report: ClassReport, begun: readonly IncidentTally[], t: Translate): Markup {
  const rows = report.learners.map(
    (learner) =>
      markup`<tr>${nameCell(learner)}<td class="score">${solvedBy(learner)}</td>${begun.map(({ id }) => workCell(learner.incidents[id], t))}</tr>`,
  );
  return markup`<thead><tr><th scope="col" class="name">${t('report.learner')}</th>
    <th scope="col" class="score">${t('progress.solved')}</th>
    ${begun.map(({ number, title }) => numberHeading(number, title))}</tr></thead><tbody>${rows}</tbody>`;
}

function byIncident(
  { incidents, learners }: ClassReport,
  seen: readonly Outcome[],
  t: Translate,
): Markup {
  const figure = (count: number): Markup =>
    markup`<td class="${count === 0 && 'blank'}">${count}</td>`;
  const rows = incidents.map(
    ({ number, title, solved, outcomes, hints }) =>
      markup`<tr><th scope="row" class="title"><span class="quiet">${number}</span> ${richText(title)}</th>
        <td class="solved"><b>${solved}</b>${bar(solved, learners.length)}</td>
        ${seen.map((outcome) => figure(outcomes[outcome]))}${figure(hints)}</tr>`,
  );
  return markup`<thead><tr><th scope="col" class="title">${t('report.incident')}</th>
    <th scope="col">${t('progress.solved')}</th>
    ${seen.map((outcome) => markup`<th scope="col">${t(`report.outcome.${outcome}`)}</th>`)}
    <th scope="col">${t('report.hintsInAll')}</th></tr></thead><tbody>${rows}</tbody>`;
}

export function incidentSection(report: ClassReport, t: Translate): Markup | false {
  const { incidents } = report;
  if (incidents.length === 0) return false;
  const heading = markup`<h2>${t('progress.challenges')}</h2>`;
  const seen = OUTCOMES.filter((outcome) =>
    incidents.some(({ outcomes }) => outcomes[outcome] > 0),
  );
  if (seen.length === 0) {
    return markup`<section id="incidents">${heading}<p class="quiet">${t('report.noIncidents')}</p></section>`;
  }

  const begun = incidents.filter(({ solved, outcomes }) => solved + outcomes.unsolved > 0);
  const legend = seen.map(
    (outcome) =>
      markup`<li><span class="${outcome}">${SIGNS[outcome]}</span> ${t(`report.legend.${outcome}`)}</li>`,
  );
  return markup`<section id="incidents">${heading}
    <p class="quiet">${t('report.incidentsAbout')}</p>
    ${wideTable(t('report.byIncident'), byIncident(report, seen, t))}
    <h3 class="subheading">${t('report.whoSolved')}</h3>
    <ul class="legend">${legend}</ul>
    ${wideTable(t('report.whoSolved'), byLearner(report, begun, t))}</section>`;
}
