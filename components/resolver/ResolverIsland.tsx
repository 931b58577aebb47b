import type { JSX } from 'preact';
import type { ResolverChoices, ResolverView } from '../../src/course/dns/resolver-lab.ts';
import type { Lab } from '../../src/course/labs/lab.ts';
import { translator, type Catalogue } from '../../src/course/messages/translate.ts';
import { useEngine } from '../engine/use-engine.ts';
import { InstrumentBench } from '../lab/InstrumentBench.tsx';
import { Button } from '../text/Button.tsx';
import { Controls } from '../text/Controls.tsx';
import { NameField } from '../text/NameField.tsx';
import { PodSettings } from './PodSettings.tsx';
import { ResolvConf } from './ResolvConf.tsx';
import './resolver.css';
import { VariationsTable } from './VariationsTable.tsx';
import { WaterfallChart } from './WaterfallChart.tsx';

interface Props {
  lab: Lab;
  title: string;
  namespaces: readonly string[];
  names: readonly string[];
  choices: ResolverChoices;
  view: ResolverView;
  catalogue: Catalogue;
}

export function ResolverIsland(props: Props): JSX.Element {
  const { lab, title, namespaces, names, choices, view, catalogue } = props;
  const t = translator(catalogue);
  const { wanted, shown, status, change } = useEngine(
    catalogue.locale,
    { input: choices, view },
    (engine, input) => engine.resolver(lab, input, names),
  );
  const choose = (changed: Partial<ResolverChoices>): void =>
    void change({ ...wanted, ...changed });

  const buttons = (
    <Button unavailable={wanted === choices} onClick={() => void change(choices)}>
      {t('lab.reset')}
    </Button>
  );

  return (
    <InstrumentBench
      kind="resolver"
      title={title}
      catalogue={catalogue}
      status={status}
      buttons={buttons}
    >
      <div class="bench-split">
        <PodSettings choices={wanted} namespaces={namespaces} onChange={choose} />
        <ResolvConf
          view={shown.view}
          pasted={wanted.pasted}
          onPaste={(pasted) => choose({ pasted })}
        />
      </div>
      <Controls class="bench-part bench-ruled">
        <NameField
          label={t('resolver.name')}
          value={wanted.name}
          onInput={(name) => choose({ name })}
        />
        <div class="examples examples-code needs-script">
          {names.map((name) => (
            <Button onClick={() => choose({ name })}>{name}</Button>
          ))}
        </div>
      </Controls>
      <WaterfallChart waterfall={shown.view.waterfall} ndots={shown.view.ndots} />
      <VariationsTable variations={shown.view.variations} />
      <p class="bench-foot quiet">{t('resolver.caption')}</p>
    </InstrumentBench>
  );
}
