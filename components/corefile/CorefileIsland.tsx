import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CorefileState, CorefileView, Goal } from '../../src/course/dns/corefile-lab.ts';
import type { Lab } from '../../src/course/labs/lab.ts';
import { translator, type Catalogue } from '../../src/course/messages/translate.ts';
import { valueIn } from '../../src/course/progress/progress.ts';
import { useEngine } from '../engine/use-engine.ts';
import { InstrumentBench } from '../lab/InstrumentBench.tsx';
import { progressStore } from '../progress/use-progress.ts';
import { Button } from '../text/Button.tsx';
import { Chain } from './Chain.tsx';
import './corefile.css';
import { CorefileEditor } from './CorefileEditor.tsx';
import { Goals } from './Goals.tsx';
import { QueryForm, type Query } from './QueryForm.tsx';
import { ServerOutput } from './ServerOutput.tsx';

interface Start {
  readonly title: string;
  readonly name: string;
  readonly text: string;
}

interface Props {
  id: string;
  lab: Lab;
  title: string;
  starts: readonly [Start, ...Start[]];
  goal: Goal | undefined;
  view: CorefileView;
  catalogue: Catalogue;
}

/** Older queries are forgotten, so that replaying them stays quick. */
const MAX_ASKINGS = 200;

export function CorefileIsland(props: Props): JSX.Element {
  const { id, lab, title, starts, goal, view: opening, catalogue } = props;
  const t = translator(catalogue);
  const { wanted, shown, status, change } = useEngine(
    catalogue.locale,
    { input: opening.state, view: opening },
    (engine, state) => engine.corefile(lab, state, goal),
  );
  const [query, setQuery] = useState<Query>({ name: starts[0].name, type: 'A' });
  const [replaced, setReplaced] = useState<string>();
  const { view } = shown;
  const current: CorefileState = wanted === shown.input ? view.state : wanted;
  const second = current.askings.at(-1)?.at ?? 0;
  const noteId = `corefile/${id}`;

  function edit(text: string, base = current): void {
    progressStore().set('notes', noteId, text);
    void change({ ...base, text });
  }

  function startFrom({ text, name }: Start): void {
    setReplaced(starts.some((start) => start.text === wanted.text) ? replaced : wanted.text);
    setQuery({ name, type: 'A' });
    edit(text, {
      ...current,
      running: goal ? undefined : current.running,
      askings: [{ name, type: 'A', at: 0 }],
    });
  }

  function restore(text: string): void {
    setReplaced(undefined);
    edit(text);
  }

  function ask(afterSeconds: number): void {
    const asking = { ...query, name: query.name.trim(), at: second + afterSeconds };
    void change({ ...current, askings: [...current.askings, asking].slice(-MAX_ASKINGS) });
  }

  useEffect(() => {
    const stored = valueIn(progressStore().progress, 'notes', noteId);
    if (stored !== undefined && stored !== wanted.text) void change({ ...current, text: stored });
  }, []);

  const buttons = (
    <>
      {replaced !== undefined && (
        <Button onClick={() => restore(replaced)}>{t('corefile.restore')}</Button>
      )}
      {starts.map((start) => (
        <Button onClick={() => startFrom(start)}>{start.title}</Button>
      ))}
    </>
  );

  return (
    <InstrumentBench
      kind="corefile"
      title={title}
      catalogue={catalogue}
      status={status}
      buttons={buttons}
    >
      <Goals checks={view.checks} />
      <div class="bench-split">
        <CorefileEditor text={wanted.text} report={view.report} onChange={edit} />
        <div class="bench-part">
          <QueryForm query={query} onChange={setQuery} onAsk={ask} />
          <Chain view={view} />
        </div>
      </div>
      <ServerOutput view={view} />
    </InstrumentBench>
  );
}
