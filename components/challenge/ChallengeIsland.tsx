import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Criteria } from '../../src/course/challenges/challenge.ts';
import type { Grade } from '../../src/course/challenges/grade.ts';
import type { Wording } from '../../src/course/challenges/read-challenge.ts';
import type { Lab } from '../../src/course/labs/lab.ts';
import { translator, type Catalogue } from '../../src/course/messages/translate.ts';
import { solvedTick } from '../../src/course/progress/syllabus.ts';
import type { LabView } from '../../src/course/session/view.ts';
import { askEngine } from '../engine/client.ts';
import { Bench } from '../lab/Bench.tsx';
import type { LabSnapshot } from '../lab/lab-controller.ts';
import { useStoredLab } from '../lab/use-lab.ts';
import { progressStore } from '../progress/use-progress.ts';
import { Messages } from '../text/Messages.tsx';
import { Brief } from './Brief.tsx';

interface Props {
  lab: Lab;
  criteria: Criteria;
  wording: Wording;
  /** The address of the section that teaches it. */
  lesson: string;
  view: LabView;
  catalogue: Catalogue;
}

const WAITS = [10, 60];

export function ChallengeIsland(props: Props): JSX.Element {
  const { lab, criteria, wording, lesson, view, catalogue } = props;
  const t = translator(catalogue);
  const [snapshot, controller] = useStoredLab(lab, view, catalogue.locale);
  const [graded, setGraded] = useState<{ actions: LabSnapshot['actions']; grade: Grade }>();

  async function check(): Promise<void> {
    const { actions, notice } = controller.snapshot;
    const answer = await askEngine(catalogue.locale, (engine) =>
      engine.grade({ lab, actions }, criteria),
    );
    if (!answer.ok) {
      controller.notify(answer.fault, check);
      return;
    }
    setGraded({ actions, grade: answer.value });
    // Someone else's solution, opened from a link, is not the reader's.
    if (answer.value.unmet.length === 0 && notice !== 'shared') {
      progressStore().set('ticks', solvedTick(lab.id), true);
    }
  }

  return (
    <Messages catalogue={catalogue}>
      <Bench
        snapshot={snapshot}
        controller={controller}
        heading={<span class="eyebrow">{t('challenge.goals')}</span>}
        waits={WAITS}
        hidesSetup
      >
        <Brief
          wording={wording}
          lesson={lesson}
          grade={graded?.actions === snapshot.actions ? graded.grade : undefined}
          onCheck={() => void check()}
        />
      </Bench>
    </Messages>
  );
}
