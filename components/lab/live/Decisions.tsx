import type { JSX } from 'preact';
import type { LabView } from '../../../src/course/session/view.ts';
import { useTranslate } from '../../text/Messages.tsx';
import { RichText } from '../../text/RichText.tsx';

interface Props {
  view: LabView;
  onMoment: (moment: number) => void;
}

/** The entries of the decision log. */
export function Decisions({ view, onMoment }: Props): JSX.Element {
  const t = useTranslate();
  const { log, moment, momentCount } = view;
  const position = moment ?? momentCount;
  return (
    <>
      {log.map((entry) => (
        <li key={entry.moment} hidden={entry.moment > position}>
          {entry.after && <code class="decision-command">{entry.after}</code>}
          {/* Back and Forward reach every entry, so the entries are not tab stops. */}
          <button
            type="button"
            class="decision"
            tabIndex={entry.moment === Math.min(position, momentCount - 1) ? 0 : -1}
            aria-current={entry.moment === moment ? 'step' : undefined}
            onClick={() => onMoment(entry.moment)}
          >
            <span class="quiet">{t('lab.second', { second: entry.second })}</span>{' '}
            <span>
              <RichText text={entry.sentence} />
            </span>
          </button>
        </li>
      ))}
    </>
  );
}
