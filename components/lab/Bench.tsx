import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isAboutCluster } from '../../src/course/labs/lab.ts';
import { ClusterPane } from './ClusterPane.tsx';
import { DecisionLog } from './DecisionLog.tsx';
import type { LabController, LabSnapshot } from './lab-controller.ts';
import './lab.css';
import { Notice } from './Notice.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Workspace } from './Workspace.tsx';

interface Props {
  snapshot: LabSnapshot;
  controller: LabController;
  heading: ComponentChildren;
  /** One button for each, which lets that many seconds pass. */
  waits?: readonly number[];
  hidesSetup?: boolean;
  children?: ComponentChildren;
}

/** The instruments that a lab and the playground share. */
export function Bench(props: Props): JSX.Element {
  const { snapshot, controller, heading, waits = [], hidesSetup = false, children } = props;
  const { lab, view, busy, notice } = snapshot;
  // These follow the view alone, so they are left as they are while a command runs.
  const [pane, log] = useMemo(() => {
    if (!isAboutCluster(lab)) return [];
    return [
      <ClusterPane view={view} controller={controller} waits={waits} />,
      <DecisionLog view={view} onMoment={(moment) => controller.look({ moment })} />,
    ];
  }, [lab, view]);

  return (
    <div
      class="bench"
      data-busy={busy}
      onFocusIn={() => controller.warmUp()}
      onPointerDown={() => controller.warmUp()}
    >
      <Toolbar snapshot={snapshot} controller={controller}>
        {heading}
      </Toolbar>
      <Notice notice={notice} onRetry={() => controller.retry()} />
      {children}
      <div class="bench-panes">
        <Workspace snapshot={snapshot} controller={controller} hidesSetup={hidesSetup} />
        {pane}
      </div>
      {log}
    </div>
  );
}
