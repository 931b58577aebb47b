import type { JSX } from 'preact';
import { downloadJson } from '../progress/download-json.ts';
import { useTranslate } from '../text/Messages.tsx';
import type { Sitting } from './sitting.ts';

interface Props {
  sitting: Sitting;
  /** The places that the learner has not touched. */
  left: readonly { id: string; name: string }[];
}

export function HandIn({ sitting, left }: Props): JSX.Element {
  const t = useTranslate();
  const { desk } = sitting;

  async function save(): Promise<void> {
    await sitting.settled();
    downloadJson('matchbook-exam', desk.name, desk.save(new Date().toISOString()));
  }

  return (
    <div class="exam-prose exam-hand-in">
      {left.length === 0 ? (
        <p>{t('exam.nothingLeft')}</p>
      ) : (
        <div class="exam-notice">
          <h3>{t('exam.left')}</h3>
          <ul class="exam-left">
            {left.map(({ id, name }) => (
              <li>
                <a href={`#${id}`}>{name}</a>
              </li>
            ))}
          </ul>
        </div>
      )}
      <p>{t('exam.saveHelp')}</p>
      <button type="button" class="button button-primary" onClick={() => void save()}>
        {t('exam.save')}
      </button>
      <p role="status">{t(`exam.fileState.${desk.fileState}`)}</p>
    </div>
  );
}
