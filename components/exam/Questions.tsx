import type { JSX } from 'preact';
import type { Desk } from '../../src/course/exam/desk.ts';
import type { ShownQuestion } from '../../src/course/exam/paper.ts';
import '../questions/questions.css';
import { useTranslate } from '../text/Messages.tsx';
import { RichText } from '../text/RichText.tsx';

interface Props {
  questions: readonly ShownQuestion[];
  desk: Desk;
  answers: Desk['answers'];
}

/** A choice is stored as it is made, and can be changed until the end. */
export function Questions({ questions, desk, answers }: Props): JSX.Element {
  const t = useTranslate();
  return (
    <div class="exam-prose">
      {questions.map(({ token, prompt, options }, index) => (
        <div class="question choices" key={token} id={`question-${index + 1}`} tabIndex={-1}>
          <fieldset>
            <legend>
              <span class="choices-number">{`${index + 1}. `}</span>
              <RichText text={prompt} />
            </legend>
            {options.map((option) => (
              <div class="choice" key={option.token}>
                <label>
                  <input
                    type="radio"
                    name={token}
                    value={option.token}
                    checked={answers[token] === option.token}
                    onChange={() => desk.answer(token, option.token)}
                  />
                  <span>
                    <RichText text={option.text} />
                  </span>
                </label>
              </div>
            ))}
          </fieldset>
          <button
            type="button"
            class="button button-quiet exam-clear"
            disabled={!answers[token]}
            onClick={() => desk.answer(token, '')}
          >
            {t('exam.clear')}
          </button>
        </div>
      ))}
    </div>
  );
}
