import type { JSX } from 'preact';
import type { Question } from '../../src/course/questions/question.ts';
import { guidePosition } from '../../src/course/session/guide.ts';
import { PredictionOutcome } from '../questions/PredictionOutcome.tsx';
import { CodeText } from '../text/CodeText.tsx';
import { useTranslate } from '../text/Messages.tsx';
import type { LabController, LabSnapshot } from './lab-controller.ts';

interface Props {
  snapshot: LabSnapshot;
  controller: LabController;
  /** The author's HTML for each step by its id, and for the end under `done`. */
  notes: Readonly<Record<string, string>>;
  prediction: Question | undefined;
}

/** The guided steps: what to look for, and the next command to run. */
export function Guide({ snapshot, controller, notes, prediction }: Props): JSX.Element {
  const t = useTranslate();
  const { lab, actions, view } = snapshot;
  const position = guidePosition(lab, actions);
  const step = lab.steps[position.step];
  const command = step?.commands[position.command];

  // While the reader steps through a command's decisions, its own note stays up.
  const stepping = position.pause && (snapshot.busy || view.moment !== undefined);
  const shownIndex = stepping ? position.step - 1 : position.step;
  const shown = lab.steps[shownIndex];
  const settledAt = lab.steps.findIndex(({ id }) => id === prediction?.check?.step);

  function advance(): void {
    if (stepping) controller.look({ moment: (view.moment ?? 0) + 1 });
    else if (command) void controller.run(command.run);
  }

  return (
    <div class="guide" data-stepping={stepping}>
      <p class="eyebrow">
        {shown ? t('lab.step', { step: shownIndex + 1, steps: lab.steps.length }) : t('lab.done')}
      </p>
      <div aria-live="polite" class="guide-text">
        {prediction && shownIndex === settledAt + 1 && (
          <PredictionOutcome question={prediction} t={t} />
        )}
        <div
          class="guide-note"
          dangerouslySetInnerHTML={{ __html: notes[shown?.id ?? 'done'] ?? '' }}
        />
        {position.offScript && shown && <p class="quiet">{t('lab.offScript')}</p>}
      </div>
      {shown && (
        <div class="guide-action">
          <button type="button" class="button button-primary" onClick={advance}>
            {t(stepping ? 'lab.nextDecision' : 'lab.run')}
          </button>
          {stepping ? (
            <span class="quiet">{t('lab.paused')}</span>
          ) : (
            <code>
              <CodeText text={command?.run ?? ''} />
            </code>
          )}
        </div>
      )}
    </div>
  );
}
