import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { valueIn, type Progress } from '../../src/course/progress/progress.ts';
import { MAX_NAME_LENGTH, NAME_NOTE, type Exported } from '../../src/course/progress/syllabus.ts';
import { Button } from '../text/Button.tsx';
import { useTranslate } from '../text/Messages.tsx';
import { exportProgress } from './export-progress.ts';
import { importProgress } from './import-progress.ts';
import { progressStore } from './progress-store.ts';

interface Props {
  progress: Progress;
  /** The course's title. */
  title: string;
}

export function Transfer({ progress, title }: Props): JSX.Element {
  const t = useTranslate();
  const [outcome, setOutcome] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  const learner = valueIn(progress, 'notes', NAME_NOTE) ?? '';
  const exported: Exported = { ...progress, course: { title } };

  async function takeFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setOutcome(t(`progress.${await importProgress(file)}`, { file: file.name }));
    // Otherwise choosing the same file again would be no change.
    input.value = '';
  }

  return (
    <section id="export">
      <h2>{t('progress.transfer')}</h2>
      <p>{t('progress.transferHelp')}</p>
      <div class="progress-transfer">
        <label>
          <span class="quiet">{t('progress.name')}</span>
          <input
            value={learner}
            maxLength={MAX_NAME_LENGTH}
            autocomplete="name"
            onInput={({ currentTarget }) =>
              progressStore().set('notes', NAME_NOTE, currentTarget.value)
            }
          />
        </label>
        <Button onClick={() => exportProgress(exported)}>{t('progress.export')}</Button>
        <Button onClick={() => picker.current?.click()}>{t('progress.import')}</Button>
        <input
          type="file"
          accept=".json,application/json"
          hidden
          ref={picker}
          onChange={({ currentTarget }) => void takeFile(currentTarget)}
        />
      </div>
      <p role="status">{outcome}</p>
    </section>
  );
}
