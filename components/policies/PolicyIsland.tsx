import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Lab } from '../../src/course/labs/lab.ts';
import { translator, type Catalogue } from '../../src/course/messages/translate.ts';
import type { Translate } from '../../src/course/messages/translate.ts';
import type { Cell, Matrix, PolicyView } from '../../src/course/policies/policy-view.ts';
import {
  actionsOf,
  labelling,
  POLICY_FILE,
  policyStateOf,
  writing,
  type PolicyState,
} from '../../src/course/policies/policy-work.ts';
import { sameActions } from '../../src/course/work/work.ts';
import { Editor } from '../editor/Editor.tsx';
import { askEngine } from '../engine/client.ts';
import { InstrumentBench } from '../lab/InstrumentBench.tsx';
import { Button } from '../text/Button.tsx';
import { Controls } from '../text/Controls.tsx';
import { NameField } from '../text/NameField.tsx';
import { RichText } from '../text/RichText.tsx';
import { useInstrument } from '../work/use-instrument.ts';
import './policies.css';
import { Reachability, type Place } from './Reachability.tsx';
import { Reasons, Said } from './Reasons.tsx';

export interface Start {
  readonly title: string;
  readonly task: string | undefined;
  readonly state: PolicyState;
  readonly place: Place;
}

interface Props {
  id: string;
  lab: Lab;
  title: string;
  starts: readonly [Start, ...Start[]];
  /** That of the first start. */
  matrix: Matrix;
  catalogue: Catalogue;
}

/** Marks each line of the rules behind a cell, with a word on the first. */
export function marginOf(cell: Cell | undefined, t: Translate): Map<number, string> {
  const margin = new Map<number, string>();
  for (const { kind, lines } of cell?.sides.flatMap(({ findings }) => findings) ?? []) {
    const [first, last] = lines;
    margin.set(first, t(`policy.margin.${kind}`));
    for (let line = first + 1; line <= last; line += 1) margin.set(line, '');
  }
  return margin;
}

export function PolicyIsland(props: Props): JSX.Element {
  const { id, lab, title, starts, matrix: opening, catalogue } = props;
  const t = translator(catalogue);
  const pods = opening.rows.map((row) => row.id);
  const { input, snapshot, controller } = useInstrument<PolicyState, PolicyView>({
    id,
    view: { matrix: opening, problems: [], labelProblems: [] },
    preset: actionsOf(starts[0].state),
    inputOf: (actions) => policyStateOf(actions, pods),
    viewOf: (state) => askEngine(catalogue.locale, (engine) => engine.policies(lab, state)),
  });
  const { work, view } = snapshot;
  const preset = { actions: work.actions.slice(0, work.base ?? 0) };
  const start =
    starts.find(({ state }) => sameActions(preset, { actions: actionsOf(state) })) ?? starts[0];
  const [chosen, choose] = useState<Place>();
  const place = chosen ?? start.place;

  // Most keystrokes pass through broken YAML, and the matrix must not vanish at each of them.
  const lastSound = useRef(opening);
  const matrix = (lastSound.current = view.matrix ?? lastSound.current);
  const row = matrix.rows[place.row];
  const column = matrix.columns[place.column];
  const cell = view.matrix && row?.cells[place.column];
  const problems = view.problems.map(({ line, message }) => ({
    line,
    message: typeof message === 'string' ? <samp>{message}</samp> : <Said said={message} />,
  }));

  function startFrom({ state }: Start): void {
    choose(undefined);
    controller.reset(actionsOf(state));
  }

  return (
    <InstrumentBench
      kind="policies"
      title={title}
      catalogue={catalogue}
      snapshot={snapshot}
      controller={controller}
    >
      <div class="bench-part">
        <div class="examples needs-script">
          <span class="eyebrow">{t('work.startFrom')}</span>
          {starts.map((one) => (
            <Button onClick={() => startFrom(one)}>{one.title}</Button>
          ))}
        </div>
        {start.task && (
          <p class="policy-task">
            <RichText text={start.task} />
          </p>
        )}
      </div>
      <div class="bench-split bench-ruled">
        <div class="policy-editor">
          <Editor
            label={POLICY_FILE}
            language="yaml"
            text={input.text}
            problems={problems}
            margin={marginOf(cell, t)}
            onChange={(edited) => controller.type(writing(edited))}
          />
          <ul class="bench-part bench-list policy-facts">
            {view.matrix?.facts.map((fact) => (
              <li>
                <Said said={fact} />
              </li>
            ))}
          </ul>
        </div>
        <div class="bench-part">
          <Reachability matrix={matrix} place={place} isStale={!view.matrix} onChoose={choose} />
          {row && (
            <Controls class="needs-script">
              <NameField
                label={t('policy.labelsOf', { pod: row.id })}
                value={new Map(Object.entries(input.labels)).get(row.id) ?? row.labels.join(',')}
                onInput={(text) => controller.type(labelling(row.id, text))}
              />
            </Controls>
          )}
          <div class="policy-reasons" aria-live="polite">
            {view.labelProblems.map((problem) => (
              <p>
                <Said said={problem} />
              </p>
            ))}
            {cell && column ? (
              <Reasons from={row.id} to={column} cell={cell} text={input.text} />
            ) : (
              <p>{t('policy.stale')}</p>
            )}
          </div>
        </div>
      </div>
      <p class="bench-foot quiet">{t('policy.caption')}</p>
    </InstrumentBench>
  );
}
