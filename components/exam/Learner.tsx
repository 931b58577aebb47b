import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { keyOfName } from '../../src/course/exam/name.ts';
import { Button } from '../text/Button.tsx';
import { useTranslate } from '../text/Messages.tsx';
import { NameForm } from './NameForm.tsx';
import { Sitting } from './sitting.ts';

interface Props {
  sitting: Sitting;
  onSeat: (sitting: Sitting | undefined) => void;
}

/** Whose exam this is, and the ways to change that. */
export function Learner({ sitting, onSeat }: Props): JSX.Element {
  const t = useTranslate();
  const { shown, desk } = sitting;
  const [isRenaming, setRenaming] = useState(false);

  function rename(name: string): string | undefined {
    const next = new Sitting(shown, name);
    if (keyOfName(name) !== keyOfName(desk.name) && next.desk.hasWork) return t('exam.renameTaken');
    sitting.flush();
    next.desk.copyFrom(desk, (token) => next.variantOf(token) === sitting.variantOf(token));
    onSeat(next);
    return undefined;
  }

  return (
    <div class="exam-learner">
      <p class="examples">
        <b>
          <bdi>{desk.name}</bdi>
        </b>
        <Button expanded={isRenaming} onClick={() => setRenaming(!isRenaming)}>
          {t('exam.rename')}
        </Button>
        <Button onClick={() => onSeat(undefined)}>{t('exam.leave')}</Button>
      </p>
      {isRenaming && (
        <NameForm
          initial={desk.name}
          help={t('exam.renameHelp', { name: desk.name })}
          submitLabel={t('exam.renameSubmit')}
          onSubmit={rename}
        >
          <Button onClick={() => setRenaming(false)}>{t('exam.cancel')}</Button>
        </NameForm>
      )}
    </div>
  );
}
