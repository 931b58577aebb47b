import type { JSX } from 'preact';
import type { Question } from '../../src/course/questions/question.ts';
import { guidePosition, scriptUpTo } from '../../src/course/session/guide.ts';
import { ANY_OUTCOME, sameSteps } from '../../src/course/work/work.ts';
import { PredictionOutcome } from '../questions/PredictionOutcome.tsx';
import { Button } from '../text/Button.tsx';
import { CodeText } from '../text/CodeText.tsx';
import { useTranslate } from '../text/Messages.tsx';
import { RichText } from '../text/RichText.tsx';
import type { LabController, LabSnapshot } from './lab-controller.ts';

interface Props {
  snapshot: LabSnapshot;
  controller: LabController;
  /** The author's HTML for each step by its id, and for the end under `done`. */
  notes: Readonly<Record<string, string>>;
  prediction: Question | undefined;
}

/** The guided steps. The author's words are shown only in the world that they were written for. */
export function Guide({ snapshot, controller, notes, prediction }: Props): JSX.Element {
  const t = useTranslate();
  const { lab } = controller;
  const { shown, view, busy } = snapshot;
  const { guideFit = 'fits' } = view;
  const position = guidePosition(lab, shown.actions);
  const command = lab.steps[position.step]?.commands[position.command];

  // While the reader steps through a command's decisions, its own note stays up.
  const decision = position.pause
    ? view.log.find(({ moment }) => moment === view.moment)
    : undefined;
  const index = decision ? position.step - 1 : position.step;
  const step = lab.steps[index];
  const settledAt = lab.steps.findIndex(({ id }) => id === prediction?.check?.step);

  function advance(): void {
    // The button still belongs to the step before.
    if (busy && !sameSteps(snapshot.work, shown)) return;
    if (decision) controller.look({ moment: decision.moment + 1 });
    else if (command) void controller.run(command.run);
  }

  function rejoin(): void {
    controller.restore({ actions: scriptUpTo(lab, position), outcome: ANY_OUTCOME });
  }

  return (
    <div class="guide" data-stepping={decision !== undefined}>
      <p class="eyebrow">
        {step ? t('lab.step', { step: index + 1, steps: lab.steps.length }) : t('lab.done')}
        {decision && ` · ${t('lab.paused')}`}
      </p>
      <div aria-live="polite" class="guide-text">
        {guideFit === 'fits' && prediction && index === settledAt + 1 && (
          <PredictionOutcome question={prediction} t={t} />
        )}
        {guideFit === 'moved-on' && <p class="quiet">{t('guide.movedOn')}</p>}
        {guideFit === 'strayed' ? (
          <p class="guide-strayed">
            {t('lab.offScript')} <Button onClick={rejoin}>{t('guide.rejoin')}</Button>
          </p>
        ) : (
          <div
            class="guide-note"
            dangerouslySetInnerHTML={{ __html: notes[step?.id ?? 'done'] ?? '' }}
          />
        )}
      </div>
      {step && (
        <div class="guide-action">
          <button type="button" class="button button-primary" onClick={advance}>
            {t(decision ? 'lab.nextDecision' : 'lab.run')}
          </button>
          {decision ? (
            <p class="guide-decision">
              <RichText text={decision.sentence} />
            </p>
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
