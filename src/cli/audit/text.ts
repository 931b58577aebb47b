import { allFindings, type Report } from '../../audit/audit.ts';
import type { Reported } from '../../audit/finding.ts';
import { placeInWords } from '../../course/audit/wording.ts';
import { noteLine, printable, wording } from './english.ts';
import { lessonAddress } from './lessons.ts';

const { t } = wording;

function paragraph(finding: Reported, site: string | undefined): string {
  const { rule, severity, subject, place, labels, code } = finding;
  const grade = t(`audit.severity.${severity}`);
  return [
    `${placeInWords(place)}: ${grade}: ${subject} [${rule}]`,
    wording.says(finding),
    ...wording.where(finding),
    ...(labels.length > 0 ? [`${t('audit.labels')} ${labels.join(', ')}`] : []),
    `${t('audit.remedy')} ${wording.fix(finding)}`,
    ...(code
      ?.trimEnd()
      .split('\n')
      .map((line) => `  ${line}`) ?? []),
    `${t('audit.lesson')} ${lessonAddress(rule, site)}`,
  ].join('\n  ');
}

export function formatText(report: Report, site?: string): string {
  const paragraphs = [
    ...allFindings(report).map((finding) => paragraph(finding, site)),
    report.notes.map(noteLine).join('\n'),
    report.broken.map((fault) => wording.refusal(fault)).join('\n'),
    wording.summary(report).join(' '),
  ];
  return printable(paragraphs.filter(Boolean).join('\n\n'));
}
