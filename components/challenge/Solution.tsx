import type { JSX } from 'preact';
import { CopyButton } from '../output/CopyButton.tsx';
import { useTranslate } from '../text/Messages.tsx';
import { RichText } from '../text/RichText.tsx';
import type { ShownForm } from './incident-data.ts';

interface Props {
  form: ShownForm;
  lesson: string | undefined;
}

export function Debrief({ form, lesson }: Props): JSX.Element {
  const t = useTranslate();
  return (
    <>
      <RichText text={form.wording.debrief} />{' '}
      {lesson && <a href={lesson}>{t('challenge.lesson')}</a>}
    </>
  );
}

export function Solution({ form, lesson, onOpen }: Props & { onOpen: () => void }): JSX.Element {
  const t = useTranslate();
  return (
    <details
      class="challenge-solution"
      onToggle={({ currentTarget }) => {
        if (currentTarget.open) onOpen();
      }}
    >
      <summary>{t('challenge.solution')}</summary>
      <div class="panel">
        {form.lab.steps
          .flatMap(({ commands }) => commands)
          .map(({ run }) => (
            <div class="command">
              <code>{run}</code>
              <CopyButton text={run} t={t} />
            </div>
          ))}
      </div>
      <p>
        <Debrief form={form} lesson={lesson} />
      </p>
    </details>
  );
}
