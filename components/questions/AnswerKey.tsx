import type { JSX } from 'preact';
import type { Option, Question } from '../../src/course/questions/question.ts';
import { Mark } from '../text/Mark.tsx';
import { useTranslate } from '../text/Messages.tsx';
import { RichText } from '../text/RichText.tsx';

export function Why({ option }: { option: Option }): JSX.Element {
  const t = useTranslate();
  return (
    <p class="choice-why" data-correct={option.correct}>
      <Mark yes={option.correct} />
      <span>
        <b>{t(option.correct ? 'question.right' : 'question.wrong')}</b>{' '}
        <RichText text={option.why} />
      </span>
    </p>
  );
}

/** For a reader without JavaScript. */
export function AnswerKey({ question }: { question: Question }): JSX.Element {
  const t = useTranslate();
  return (
    <details class="answer-key without-script">
      <summary>{t('question.showAnswer')}</summary>
      {question.options.map((option) => (
        <div class="choice">
          <RichText text={option.text} />
          <Why option={option} />
        </div>
      ))}
    </details>
  );
}
