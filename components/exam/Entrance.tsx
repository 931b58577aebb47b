import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { similarNames } from '../../src/course/exam/desk.ts';
import { INCIDENT_POINTS } from '../../src/course/exam/paper.ts';
import { Button } from '../text/Button.tsx';
import { useTranslate } from '../text/Messages.tsx';
import { NameForm } from './NameForm.tsx';
import { OpenFile } from './OpenFile.tsx';
import { Sitting, type ShownExam } from './sitting.ts';

interface Props {
  shown: ShownExam;
  onSeat: (sitting: Sitting) => void;
}

/** What the exam is, and who is to sit it. */
export function Entrance({ shown, onSeat }: Props): JSX.Element {
  const t = useTranslate();
  const { questions, incidents } = shown.exam;
  const [doubt, setDoubt] = useState<{ name: string; similar: string[] }>();
  const seat = (name: string): void => onSeat(new Sitting(shown, name));

  function enter(name: string): undefined {
    const similar = similarNames(shown.exam, name, localStorage, Object.keys(localStorage));
    if (similar.length === 0 || new Sitting(shown, name).desk.hasWork) seat(name);
    else setDoubt({ name, similar });
  }

  return (
    <div class="exam-part exam-prose">
      <ul>
        {questions.length > 0 && <li>{t('exam.about.questions', { count: questions.length })}</li>}
        {incidents.length > 0 && (
          <li>{t('exam.about.incidents', { count: incidents.length, points: INCIDENT_POINTS })}</li>
        )}
        <li>{t('exam.about.file')}</li>
      </ul>
      <NameForm help={t('exam.nameHelp')} submitLabel={t('exam.start')} onSubmit={enter} />
      <div role="status">
        {doubt && (
          <div class="exam-notice">
            <p>{t('exam.similar', { name: doubt.name })}</p>
            <div class="examples">
              {doubt.similar.map((name) => (
                <Button onClick={() => seat(name)}>{t('exam.continueAs', { name })}</Button>
              ))}
              <Button onClick={() => seat(doubt.name)}>
                {t('exam.startAs', { name: doubt.name })}
              </Button>
            </div>
          </div>
        )}
      </div>
      <OpenFile shown={shown} onSeat={onSeat} />
    </div>
  );
}
