// The report as one web page, which needs no script and makes no request.

import { LANGUAGES } from '../../../course/languages.ts';
import type { Translate } from '../../../course/messages/translate.ts';
import type { Accent } from '../../../course/overlay/accent.ts';
import { solvedBy, type ClassReport } from '../../../course/progress/class/report.ts';
import { markup, type Markup } from '../../../publish/pdf/compose/markup.ts';
import { describeNotice } from '../notices.ts';
import { incidentSection } from './incidents.ts';
import { learnerSection } from './learners.ts';
import { missedSection, predictionSection } from './questions.ts';
import { styles } from './styles.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

function summary({ learners, incidents, course }: ClassReport, t: Translate): Markup {
  const finished = learners.filter(({ status }) => status !== 'incomplete');
  const figures = [
    [t('report.learners'), learners.length],
    [t('report.finished'), finished.length],
    [
      t('report.passedAt', { passMark: course.passMark }),
      finished.filter(({ status }) => status === 'passed').length,
    ],
  ];
  if (incidents.length > 0) {
    figures.push([t('report.solvedOne'), learners.filter((one) => solvedBy(one) > 0).length]);
  }
  const items = figures.map(
    ([name, count]) => markup`<div><dt>${name}</dt><dd>${count}</dd></div>`,
  );
  return markup`<dl class="summary">${items}</dl>`;
}

function noticeSection({ notices }: ClassReport, t: Translate): Markup | false {
  const items = notices.map((notice) => {
    const files = notice.files.map((file) => markup`<code><bdi>${file}</bdi></code>`);
    return markup`<div><dt>${files}</dt><dd>${describeNotice(notice, t)}</dd></div>`;
  });
  return (
    items.length > 0 &&
    markup`<section id="files"><h2>${t('report.files')}</h2><dl class="notices">${items}</dl></section>`
  );
}

export function reportPage(report: ClassReport, t: Translate, accent?: Accent): string {
  const { title, locale } = report.course;
  const count = report.notices.length;
  return markup`<!doctype html>
<html lang="${LANGUAGES.find((language) => language.locale === locale)?.tag}">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="${POLICY}">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="icon" href="data:,">
  <title>${t('report.title')} · ${title}</title>
  <style>${styles(accent)}</style>
</head>
<body>
  <header>
    <p class="eyebrow">${t('report.title')}</p>
    <h1>${title}</h1>
    ${summary(report, t)}
    ${count > 0 && markup`<p><a href="#files">${t('report.seeFiles', { count })}</a></p>`}
  </header>
  <main>
    ${learnerSection(report, t)}
    ${predictionSection(report, t)}
    ${missedSection(report, t)}
    ${incidentSection(report, t)}
    ${noticeSection(report, t)}
  </main>
  <footer>${t('report.notProof')}</footer>
</body>
</html>
`.source;
}
