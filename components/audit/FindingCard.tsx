import type { JSX } from 'preact';
import type { FindingView } from '../../src/course/audit/view.ts';
import { Picture } from '../picture/Picture.tsx';
import { useTranslate } from '../text/Messages.tsx';
import { RichText } from '../text/RichText.tsx';
import type { Lessons } from './lessons.ts';

/** A page that this build of the course hides has no address. */
export interface Links {
  readonly lessons: Lessons;
  readonly playground: string | undefined;
}

/** It opens beside the report, which would be gone on coming back. */
function NewTabLink({ href, text }: { href: string; text: string }): JSX.Element {
  return (
    <a href={href} target="_blank" rel="noopener">
      {text}
    </a>
  );
}

export function FindingCard({
  finding,
  links,
}: {
  finding: FindingView;
  links: Links;
}): JSX.Element {
  const t = useTranslate();
  const { rule, severity, subject, place, says, fix, labels, picture, involved, share, code } =
    finding;
  const lesson = links.lessons[rule];

  return (
    <li class="audit-finding" data-rule={rule} data-severity={severity}>
      <div class="bench-part">
        <p class="audit-tags">
          <b class="audit-severity">{t(`audit.severity.${severity}`)}</b> <code>{rule}</code>{' '}
          <span class="quiet">{place}</span>
        </p>
        <h3>
          {t(`audit.rule.${rule}`)} <code>{subject}</code>
        </h3>
        <p>
          <RichText text={says} />
        </p>
        {finding.where?.map((sentence) => (
          <p class="quiet">{sentence}</p>
        ))}
        {labels.length > 0 && (
          <p class="card-chips">
            <b>{t('audit.labels')}</b>
            {labels.map((label) => (
              <code class="chip">{label}</code>
            ))}
          </p>
        )}
        <p>
          <b>{t('audit.remedy')}</b> <RichText text={fix} />
        </p>
        <p class="audit-links">
          {lesson && <NewTabLink href={lesson} text={t('audit.page.lesson')} />}
          {links.playground && share && (
            <NewTabLink href={links.playground + share} text={t('audit.page.playground')} />
          )}
        </p>
      </div>
      <div class="bench-part audit-picture">
        {picture ? (
          <Picture picture={picture} involved={involved} />
        ) : (
          <pre class="audit-code">{code}</pre>
        )}
      </div>
    </li>
  );
}
