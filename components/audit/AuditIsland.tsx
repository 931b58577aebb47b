import type { JSX } from 'preact';
import type { Catalogue } from '../../src/course/messages/translate.ts';
import '../lab/lab.css';
import { Button } from '../text/Button.tsx';
import { Messages, useTranslate } from '../text/Messages.tsx';
import { RichText } from '../text/RichText.tsx';
import './audit.css';
import { AuditInput } from './AuditInput.tsx';
import { AuditReport } from './AuditReport.tsx';
import type { Links } from './FindingCard.tsx';
import { useAudit, type AuditState, type Done } from './use-audit.ts';

interface Props {
  sample: string;
  playgroundLab: string;
  links: Links;
  catalogue: Catalogue;
}

interface StatusProps {
  state: AuditState;
  done: Done | undefined;
  onCancel: () => void;
}

function Status({ state, done, onCancel }: StatusProps): JSX.Element {
  const t = useTranslate();
  return (
    <div class="audit-status">
      {state.stage === 'working' && (
        <p class="lab-bar">
          <label>
            {t(state.share < 1 ? 'audit.page.reading' : 'audit.page.checking')}
            <progress value={state.share} />
          </label>
          <Button onClick={onCancel}>{t('audit.page.cancel')}</Button>
        </p>
      )}
      {(state.stage === 'refused' || state.stage === 'failed') && (
        <p class="lab-notice" role="alert">
          <span>
            <RichText text={state.stage === 'refused' ? state.message : t('audit.page.failed')} />
          </span>
        </p>
      )}
      <div role="status">
        {state.stage === 'cancelled' && <p class="lab-bar">{t('audit.page.cancelled')}</p>}
        {done && state.stage !== 'done' && <p class="lab-bar">{t('audit.page.previous')}</p>}
        {done && (
          <p class="lab-bar">
            {done.report.summary.map((sentence) => (
              <span>{sentence} </span>
            ))}
          </p>
        )}
      </div>
    </div>
  );
}

export function AuditIsland({ sample, playgroundLab, links, catalogue }: Props): JSX.Element {
  const { state, done, start, showMore, cancel, clear } = useAudit(catalogue, playgroundLab);
  return (
    <Messages catalogue={catalogue}>
      <div class="audit" data-stage={state.stage}>
        <div class="bench">
          <AuditInput sample={sample} onOffer={start} onClear={clear} />
          <Status state={state} done={done} onCancel={cancel} />
        </div>
        {done && <AuditReport done={done} links={links} onMore={() => showMore(done)} />}
      </div>
    </Messages>
  );
}
