import type { JSX } from 'preact';
import { translator, type Catalogue } from '../../src/course/messages/translate.ts';
import type { Question } from '../../src/course/questions/question.ts';
import { useProgress } from '../progress/use-progress.ts';
import { Messages } from '../text/Messages.tsx';
import { AnswerKey } from './AnswerKey.tsx';
import { optionsTried, recordAttempt } from './attempts.ts';
import { Choices } from './Choices.tsx';

interface Props {
  question: Question;
  catalogue: Catalogue;
}

export function PredictionIsland({ question, catalogue }: Props): JSX.Element {
  const t = translator(catalogue);
  const chosen = optionsTried(useProgress('answers'), question).at(-1);

  return (
    <div class="question" id={`question-${question.id}`}>
      <Choices
        question={question}
        chosen={chosen?.id}
        submitLabel={t('prediction.commit')}
        onSubmit={(choice) => recordAttempt(question, choice)}
      />
      <p class="quiet" role="status">
        {t(chosen ? 'prediction.noted' : 'prediction.unscored')}
      </p>
      <Messages catalogue={catalogue}>
        <AnswerKey question={question} />
      </Messages>
    </div>
  );
}
