import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Grade } from '../../src/course/challenges/evidence.ts';
import { Button } from '../text/Button.tsx';
import { Mark } from '../text/Mark.tsx';
import { useTranslate } from '../text/Messages.tsx';
import { RichText } from '../text/RichText.tsx';
import { goalsOf, Grading } from './Goals.tsx';
import type { ShownForm } from './incident-data.ts';
import { Verdict } from './Verdict.tsx';

interface Props {
  form: ShownForm;
  lesson: string | undefined;
  /** Left out until the reader asks, and again once they change anything. */
  grade: Grade | undefined;
  isChecking: boolean;
  /** The work began in a link, so solving the incident leaves no mark. */
  isShared: boolean;
  onCheck: () => void;
  onHint: (shown: number) => void;
  /** More buttons. */
  children: ComponentChildren;
}

/** The goals, the hints so far, and the verdict. */
export function Brief(props: Props): JSX.Element {
  const { form, lesson, grade, isChecking, isShared, onCheck, onHint, children } = props;
  const { wording, lab } = form;
  const t = useTranslate();
  // Another variant may have its fault elsewhere, so its hints start again.
  const [asked, setAsked] = useState({ seed: lab.seed, count: 0 });
  const hintsShown = asked.seed === lab.seed ? asked.count : 0;
  const hintsLeft = wording.hints.length - hintsShown;

  function showHint(): void {
    setAsked({ seed: lab.seed, count: hintsShown + 1 });
    onHint(hintsShown + 1);
  }

  return (
    <div class="bench-part brief">
      <ul class="bench-list brief-goals">
        {[...goalsOf(form, t)].map(([id, { text }]) => {
          const isMet = !grade?.failures.some(({ goal }) => goal === id);
          return (
            <li>
              {grade ? <Mark yes={isMet} /> : <span class="brief-unchecked" />}
              <span>
                {grade && (
                  <span class="sr-only">{t(isMet ? 'challenge.met' : 'challenge.unmet')} </span>
                )}
                <RichText text={text} />
              </span>
            </li>
          );
        })}
      </ul>
      <Grading form={form} t={t} />
      <div class="examples">
        <button
          type="button"
          class="button button-primary"
          aria-disabled={isChecking}
          onClick={isChecking ? undefined : onCheck}
        >
          {t('challenge.check')}
        </button>
        <Button unavailable={hintsLeft === 0} onClick={showHint}>
          {t('challenge.hint', { left: hintsLeft })}
        </Button>
        <span class="brief-variants">{children}</span>
      </div>
      <div role="status">
        {isChecking && <p class="brief-checking quiet">{t('challenge.checking')}</p>}
        {grade && !isChecking && (
          <Verdict form={form} lesson={lesson} grade={grade} isShared={isShared} />
        )}
      </div>
      <ol class="brief-hints" aria-live="polite">
        {wording.hints.slice(0, hintsShown).map((hint) => (
          <li>
            <RichText text={hint} />
          </li>
        ))}
      </ol>
    </div>
  );
}
