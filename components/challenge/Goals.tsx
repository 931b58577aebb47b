import type { JSX } from 'preact';
import { describeGrading } from '../../src/course/challenges/describe.ts';
import { NO_HARM } from '../../src/course/challenges/evidence.ts';
import type { Translate } from '../../src/course/messages/translate.ts';
import { RichText } from '../text/RichText.tsx';
import type { ShownForm } from './incident-data.ts';

interface Props {
  form: ShownForm;
  t: Translate;
}

/** The text of each goal by its id, with the one that the grader adds. */
export function goalsOf(
  { challenge, wording }: ShownForm,
  t: Translate,
): Map<string, { text: string; unmet: string }> {
  const goals = new Map(Object.entries(wording.goals));
  const noHarm = { text: t('grading.noHarm.text'), unmet: t('grading.noHarm.unmet') };
  return challenge.task ? goals.set(NO_HARM, noHarm) : goals;
}

export function TextList({ texts }: { texts: readonly string[] }): JSX.Element {
  return (
    <ul>
      {texts.map((text) => (
        <li>
          <RichText text={text} />
        </li>
      ))}
    </ul>
  );
}

/** The goals, where nothing can be checked. */
export function StillGoals({ form, t }: Props): JSX.Element {
  return <TextList texts={[...goalsOf(form, t).values()].map(({ text }) => text)} />;
}

/** All that a grade depends on. */
export function Grading({ form, t }: Props): JSX.Element {
  return (
    <details class="challenge-grading">
      <summary>{t('challenge.grading')}</summary>
      <TextList texts={describeGrading(form.challenge, t)} />
    </details>
  );
}
