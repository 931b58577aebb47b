import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { translator, type Catalogue } from '../../src/course/messages/translate.ts';
import { valueIn } from '../../src/course/progress/progress.ts';
import type { PlanView } from '../../src/course/terraform/plan-lab.ts';
import {
  actionsOf,
  CONFIG_FILE,
  MAX_APPLIES,
  planStateOf,
} from '../../src/course/terraform/plan-state.ts';
import type { PlanState } from '../../src/course/terraform/plan-state.ts';
import { Editor } from '../editor/Editor.tsx';
import { useEngine } from '../engine/use-engine.ts';
import { InstrumentBench } from '../lab/InstrumentBench.tsx';
import { OutputText } from '../output/OutputText.tsx';
import { progressStore } from '../progress/use-progress.ts';
import { Button } from '../text/Button.tsx';
import { InstanceRows } from './InstanceRows.tsx';
import './plan.css';
import { PlanSummary } from './PlanSummary.tsx';

interface Start {
  readonly title: string;
  readonly state: PlanState;
}

interface Props {
  id: string;
  title: string;
  starts: readonly [Start, ...Start[]];
  view: PlanView;
  catalogue: Catalogue;
}

export function PlanIsland({ id, title, starts, view, catalogue }: Props): JSX.Element {
  const t = translator(catalogue);
  const { wanted, shown, status, change } = useEngine(
    catalogue.locale,
    { input: starts[0].state, view },
    (engine, state) => engine.plan(state),
  );
  const [earlier, setEarlier] = useState<readonly PlanState[]>([]);
  const { diagnostics, output, picture, summary } = shown.view;
  const { applied, text } = wanted;
  const isCurrent = wanted === shown.input;
  const isFull = applied.length >= MAX_APPLIES;
  const hasError = diagnostics.some(({ kind }) => kind !== 'warning');

  function show(state: PlanState): void {
    progressStore().set('labs', id, actionsOf(state));
    void change(state);
  }

  function step(state: PlanState): void {
    setEarlier([...earlier, wanted]);
    show(state);
  }

  function undo(): void {
    setEarlier(earlier.slice(0, -1));
    show(earlier.at(-1) ?? wanted);
  }

  useEffect(() => {
    const stored = valueIn(progressStore().progress, 'labs', id);
    if (stored) void change(planStateOf(stored));
  }, []);

  const problems = diagnostics.map(({ line = 0, title: heading, detail }) => ({
    line,
    message: (
      <>
        <b>{heading}.</b> {detail}
      </>
    ),
  }));

  const buttons = (
    <Button unavailable={earlier.length === 0} onClick={undo}>
      {t('lab.undo')}
    </Button>
  );

  return (
    <InstrumentBench
      kind="plan"
      title={title}
      catalogue={catalogue}
      status={status}
      buttons={buttons}
    >
      <div class="bench-part needs-script">
        <div class="examples">
          <span class="eyebrow">{t('plan.startFrom')}</span>
          {starts.map((start) => (
            <Button onClick={() => step(start.state)}>{start.title}</Button>
          ))}
        </div>
      </div>
      <div class="bench-split bench-ruled">
        <div class="plan-editor">
          <Editor
            label={CONFIG_FILE}
            language="hcl"
            text={text}
            problems={problems}
            onChange={(edited) => show({ applied, text: edited })}
          />
        </div>
        <div class="bench-part">
          <PlanSummary
            summary={summary}
            onWriteMoves={(hcl) => isCurrent && step({ applied, text: text + hcl })}
          />
          <div class="examples needs-script">
            <Button
              unavailable={!isCurrent || !summary?.hasChanges || hasError || isFull}
              onClick={() => step({ applied: [...applied, text], text })}
            >
              terraform apply
            </Button>
            {isFull && <span class="quiet">{t('plan.full', { limit: MAX_APPLIES })}</span>}
          </div>
        </div>
      </div>
      <InstanceRows picture={picture} />
      <details class="bench-foot quiet">
        <summary>
          {t('plan.output')} <span class="link-like">{t('plan.showOutput')}</span>
        </summary>
        <OutputText stdout={output} stderr="" />
      </details>
    </InstrumentBench>
  );
}
