import type { JSX } from 'preact';
import { Legend } from '../picture/Picture.tsx';
import { Button } from '../text/Button.tsx';
import { useTranslate } from '../text/Messages.tsx';
import { RichText } from '../text/RichText.tsx';
import { FindingCard, type Links } from './FindingCard.tsx';
import { PodQuery } from './PodQuery.tsx';
import type { Done } from './use-audit.ts';

interface Props {
  done: Done;
  links: Links;
  onMore: () => void;
}

function Remarks({
  title,
  lines,
}: {
  title: string;
  lines: readonly string[];
}): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <section class="bench bench-part audit-notes">
      <h2>{title}</h2>
      <ul>
        {lines.map((line) => (
          <li>
            <RichText text={line} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function AuditReport({ done, links, onMore }: Props): JSX.Element {
  const t = useTranslate();
  const { auditor, report, findings } = done;

  // A browser's translation of the page would send the reader's names and labels away.
  return (
    <div class="audit-report" translate={false}>
      <Remarks title={t('audit.page.broken')} lines={report.broken} />
      <Remarks title={t('audit.page.notes')} lines={report.notes} />
      {findings.length > 0 && (
        <section class="bench">
          <div class="bench-part">
            <h2>{t('audit.page.findings')}</h2>
            {findings.some(({ picture }) => picture) && (
              <>
                <Legend />
                <p class="quiet">
                  <RichText text={t('audit.page.template')} />
                </p>
              </>
            )}
          </div>
          <ol class="audit-findings">
            {findings.map((finding) => (
              <FindingCard finding={finding} links={links} />
            ))}
          </ol>
          {findings.length < report.total && (
            <p class="lab-bar audit-more">
              <Button onClick={onMore}>{t('audit.page.more')}</Button>
            </p>
          )}
        </section>
      )}
      {report.namespaces.length > 0 && <PodQuery auditor={auditor} report={report} />}
    </div>
  );
}
