import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Grade } from '../../src/course/challenges/evidence.ts';
import { hasVariants } from '../../src/course/challenges/variants/draw.ts';
import { seedOf, withoutSeed } from '../../src/course/challenges/variants/seeded-work.ts';
import { translator } from '../../src/course/messages/translate.ts';
import { withHelp, type Help } from '../../src/course/progress/incident-help.ts';
import { solvedTick } from '../../src/course/progress/syllabus.ts';
import { FIRST_SEED, type Action } from '../../src/course/session/action.ts';
import { askEngine } from '../engine/client.ts';
import { Bench } from '../lab/Bench.tsx';
import { progressStore } from '../progress/progress-store.ts';
import { Button } from '../text/Button.tsx';
import { Messages } from '../text/Messages.tsx';
import { RichText } from '../text/RichText.tsx';
import { useWork } from '../work/use-work.ts';
import { Brief } from './Brief.tsx';
import { IncidentController } from './incident-controller.ts';
import type { IncidentData } from './incident-data.ts';
import { PrintedForm } from './PrintedForm.tsx';
import { Solution } from './Solution.tsx';

interface Props extends IncidentData {
  /** The address of the section that teaches it, if the course has that section. */
  lesson: string | undefined;
}

const WAITS = [10, 60];

export function LiveChallenge({ lesson, ...data }: Props): JSX.Element {
  const { incident, catalogue } = data;
  const t = translator(catalogue);
  const [controller] = useState(() => new IncidentController(data));
  const snapshot = useWork(controller);
  const [graded, setGraded] = useState<{ actions: readonly Action[]; grade: Grade }>();
  const [isChecking, setChecking] = useState(false);
  const seed = seedOf(snapshot.work.actions);
  const form = controller.formFor(snapshot.work.actions);

  function recordHelp(help: Partial<Help>): void {
    const at = new Date().toISOString();
    progressStore().update((progress) => withHelp(progress, form.lab.id, help, at));
  }

  async function check(): Promise<void> {
    // A grade describes one moment, so a running command waits.
    controller.stopAttending();
    setChecking(true);
    // Stored work is graded only once it is known to mean what it meant.
    await controller.settled();
    const { actions, shared } = controller.snapshot.work;
    const { lab, challenge } = controller.formFor(actions);
    const answer = await askEngine(catalogue.locale, (engine) =>
      engine.grade({ lab, actions: withoutSeed(actions) }, challenge),
    );
    setChecking(false);
    if (!answer.ok) {
      controller.notify(answer.fault === 'unavailable' ? answer.fault : 'stalled', check);
      return;
    }
    setGraded({ actions, grade: answer.value });
    // Someone else's solution, opened from a link, is not the reader's.
    if (answer.value.failures.length === 0 && !shared) {
      // A report can then tell no help from no record of it.
      recordHelp({});
      progressStore().set('ticks', solvedTick(lab.id), true);
    }
  }

  const heading = (
    <span class="eyebrow" role="status">
      {seed === FIRST_SEED ? t('challenge.goals') : t('challenge.goalsOfVariant', { seed })}
    </span>
  );

  return (
    <Messages catalogue={catalogue}>
      <p class="challenge-symptom">
        <RichText text={form.wording.symptom} />
      </p>
      <div class="needs-script" role="group" aria-label={form.wording.title}>
        <Bench
          snapshot={snapshot}
          controller={controller}
          heading={heading}
          waits={WAITS}
          hidesSetup
        >
          <Brief
            form={form}
            lesson={lesson}
            isShared={snapshot.work.shared === true}
            isChecking={isChecking}
            grade={graded?.actions === snapshot.work.actions ? graded.grade : undefined}
            onCheck={() => void check()}
            onHint={(hints) => recordHelp({ hints })}
          >
            {hasVariants(incident) && (
              <Button onClick={() => controller.tryAnother()}>{t('challenge.another')}</Button>
            )}
            {seed !== FIRST_SEED && (
              <Button onClick={() => controller.startOn(FIRST_SEED)}>
                {t('challenge.original')}
              </Button>
            )}
          </Brief>
        </Bench>
      </div>
      <PrintedForm form={form} />
      <Solution
        key={seed}
        form={form}
        lesson={lesson}
        onOpen={() => recordHelp({ sawSolution: true })}
      />
    </Messages>
  );
}
