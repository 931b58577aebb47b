import type { JSX } from 'preact';
import type { Translate } from '../../src/course/messages/translate.ts';
import type { Question } from '../../src/course/questions/question.ts';
import { useProgress } from '../progress/use-progress.ts';
import { RichText } from '../text/RichText.tsx';
import { optionsTried } from './attempts.ts';
import './questions.css';

/** Sets what the reader predicted beside what the lab has just shown. */
export function PredictionOutcome({
  question,
  t,
}: {
  question: Question;
  t: Translate;
}): JSX.Element {
  const predicted = optionsTried(useProgress('answers'), question).at(-1);
  const happened = question.options.find((option) => option.correct);

  return (
    <div class="prediction-outcome">
      {predicted && (
        <p>
          <b>{t('prediction.yours')}</b> <RichText text={predicted.text} />{' '}
          <RichText text={predicted.correct ? t('prediction.held') : predicted.why} />
        </p>
      )}
      {happened && !predicted?.correct && (
        <p>
          <b>{t('prediction.outcome')}</b> <RichText text={happened.text} />{' '}
          <RichText text={happened.why} />
        </p>
      )}
    </div>
  );
}
