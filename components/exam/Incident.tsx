import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Bench } from '../lab/Bench.tsx';
import { Button } from '../text/Button.tsx';
import { useTranslate } from '../text/Messages.tsx';
import { RichText } from '../text/RichText.tsx';
import type { OpenIncident, Sitting } from './sitting.ts';

const WAITS = [10, 60];

function IncidentBench({ task, controller }: OpenIncident): JSX.Element {
  const t = useTranslate();
  const [snapshot, setSnapshot] = useState(controller.snapshot);
  useLayoutEffect(() => {
    controller.onChange = setSnapshot;
    return () => controller.stopAttending();
  }, [controller]);

  return (
    <>
      <div class="exam-prose exam-task">
        <h3>
          <RichText text={task.title} />
        </h3>
        <p>
          <RichText text={task.symptom} />
        </p>
      </div>
      <Bench
        snapshot={snapshot}
        controller={controller}
        heading={<span class="eyebrow">{t('exam.goals')}</span>}
        waits={WAITS}
        hidesSetup
      >
        <div class="bench-part exam-goals">
          <ul>
            {task.goals.map((goal) => (
              <li>
                <RichText text={goal} />
              </li>
            ))}
          </ul>
          <p class="quiet">{t('exam.marking')}</p>
        </div>
      </Bench>
    </>
  );
}

interface Props {
  sitting: Sitting;
  token: string;
}

export function Incident({ sitting, token }: Props): JSX.Element {
  const t = useTranslate();
  const [incident, setIncident] = useState<OpenIncident | 'failed'>();

  function load(): void {
    setIncident(undefined);
    sitting.open(token).then(setIncident, () => setIncident('failed'));
  }
  useEffect(load, [sitting, token]);

  if (incident === undefined) return <p class="quiet">{t('exam.loading')}</p>;
  if (incident !== 'failed') return <IncidentBench {...incident} />;
  return (
    <p class="exam-notice examples" role="alert">
      {t('exam.notLoaded')}
      <Button onClick={load}>{t('notice.retry')}</Button>
    </p>
  );
}
