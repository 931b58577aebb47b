import type { JSX } from 'preact';
import { translator, type Catalogue } from '../../src/course/messages/translate.ts';
import { CHANGES, POSITIONS } from '../../src/course/terraform/experiment.ts';
import type { Experiment, Outcome } from '../../src/course/terraform/experiment.ts';
import type { IdentityLabs } from '../../src/course/terraform/identity.ts';
import { useEngine } from '../engine/use-engine.ts';
import { InstrumentBench } from '../lab/InstrumentBench.tsx';
import { Controls } from '../text/Controls.tsx';
import { Menu } from '../text/Menu.tsx';
import './identity.css';
import { Keeper } from './Keeper.tsx';

interface Props {
  title: string;
  labs: IdentityLabs;
  experiment: Experiment;
  outcomes: Outcome[];
  catalogue: Catalogue;
}

export function IdentityIsland({
  title,
  labs,
  experiment,
  outcomes,
  catalogue,
}: Props): JSX.Element {
  const t = translator(catalogue);
  const { locale } = catalogue;
  const { wanted, shown, status, change } = useEngine(
    locale,
    { input: experiment, view: outcomes },
    (engine, input) => engine.identities(labs, input, locale),
  );

  return (
    <InstrumentBench kind="identity" title={title} catalogue={catalogue} status={status}>
      <Controls class="identity-choices">
        {CHANGES.map((one) => (
          <label class="switch">
            <input
              type="radio"
              name="identity-change"
              checked={one === wanted.change}
              onChange={() => void change({ ...wanted, change: one })}
            />
            {t(`identity.change.${one}`)}
          </label>
        ))}
        {wanted.change !== 'lookalike' && (
          <Menu
            label={t('identity.which')}
            options={POSITIONS}
            value={wanted.position}
            nameOf={(position) => t(`identity.position.${position}`)}
            onChange={(position) => void change({ ...wanted, position })}
          />
        )}
      </Controls>
      <div class="identity-keepers" aria-live="polite">
        {shown.view.map((outcome) => (
          <Keeper {...outcome} />
        ))}
      </div>
      <p class="bench-foot quiet">{t('identity.caption')}</p>
    </InstrumentBench>
  );
}
