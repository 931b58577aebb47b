import type { Translate } from '../../../course/messages/translate.ts';
import {
  shareOf,
  type ClassReport,
  type ReportChapter,
} from '../../../course/progress/class/report.ts';
import type { ReportLearner, ReportPart } from '../../../course/progress/class/report.ts';
import { standingOf, type Score } from '../../../course/progress/score.ts';
import { markup, type Markup } from '../../../publish/pdf/compose/markup.ts';
import { nameCell, numberHeading, sign, wideTable } from './pieces.ts';

const STATUS_SIGNS = { passed: '✓', failed: '✕', incomplete: '…' };

function partName({ name }: ReportPart, t: Translate): string {
  return name ?? t('nav.chapters');
}

function scoreCell(score: Score | undefined, passMark: number, t: Translate): Markup {
  if (!score?.answered) return markup`<td class="blank">${sign('·', t('report.notBegun'))}</td>`;
  const standing = standingOf(score, passMark);
  const marks = {
    passed: undefined,
    failed: sign('▾', t('report.belowMark')),
    incomplete: sign('…', t('report.unfinished')),
  };
  return markup`<td class="${standing}">${score.right}/${score.answered}${marks[standing]}</td>`;
}

function shareRight({ slug }: ReportChapter, learners: readonly ReportLearner[]): Markup {
  const scores = learners.flatMap(({ chapters }) => chapters[slug] ?? []);
  const sumOf = (figure: keyof Score): number => scores.reduce((sum, one) => sum + one[figure], 0);
  const answered = sumOf('answered');
  return markup`<td>${answered > 0 && `${shareOf(sumOf('right'), answered)}%`}</td>`;
}

function chapterKey(parts: readonly ReportPart[], t: Translate): Markup {
  const lists = parts.map((part) => {
    const items = part.chapters.map(({ number, title, isScored }) => {
      const remark = !isScored && markup` <span class="quiet">${t('report.unscored')}</span>`;
      return markup`<li value="${number}">${title}${remark}</li>`;
    });
    return markup`<div><h3>${partName(part, t)}</h3><ol>${items}</ol></div>`;
  });
  return markup`<div class="chapter-key">${lists}</div>`;
}

export function learnerSection({ course, learners }: ClassReport, t: Translate): Markup {
  const { parts, passMark } = course;
  const chapters = parts.flatMap((part) => part.chapters);
  const rows = learners.map((learner) => {
    const { status, score } = learner;
    return markup`<tr>${nameCell(learner)}
      <td class="status" data-status="${status}"><span aria-hidden="true">${STATUS_SIGNS[status]}</span> <b>${t(`report.status.${status}`)}</b></td>
      <td class="score">${score.percent}%</td>
      ${chapters.map(({ slug }) => scoreCell(learner.chapters[slug], passMark, t))}</tr>`;
  });
  const table = markup`<colgroup span="3"></colgroup>
    ${parts.map((part) => markup`<colgroup class="part" span="${part.chapters.length}"></colgroup>`)}
    <thead>
      <tr><th scope="col" rowspan="2" class="name">${t('report.learner')}</th>
        <th scope="col" rowspan="2" class="status"><b>${t('report.status')}</b></th>
        <th scope="col" rowspan="2" class="score">${t('report.score')}</th>
        ${parts.map((part) => markup`<th scope="colgroup" colspan="${part.chapters.length}">${partName(part, t)}</th>`)}</tr>
      <tr>${chapters.map(({ number, title }) => numberHeading(number, title))}</tr>
    </thead>
    <tbody>${rows}</tbody>
    <tbody class="totals"><tr><th scope="row" colspan="3">${t('report.classRight')}</th>
      ${chapters.map((chapter) => shareRight(chapter, learners))}</tr></tbody>`;

  return markup`<section id="learners"><h2>${t('report.byChapter')}</h2>
    <p class="quiet">${t('report.byChapterAbout', { count: course.questions })}</p>
    <ul class="legend">
      <li><span class="failed">▾</span> ${t('report.belowMark')}</li>
      <li><span>…</span> ${t('report.unfinished')}</li>
      <li><span>·</span> ${t('report.notBegun')}</li>
    </ul>
    ${wideTable(t('report.learners'), table)}${chapterKey(parts, t)}</section>`;
}
