import type { ComponentChildren, JSX } from 'preact';
import { translator, type Catalogue } from '../../src/course/messages/translate.ts';
import { warmUp } from '../engine/client.ts';
import type { EngineStatus } from '../engine/use-engine.ts';
import { Messages } from '../text/Messages.tsx';
import './lab.css';
import { LabTitle } from './LabTitle.tsx';
import { Notice } from './Notice.tsx';

interface Props {
  /** The class by which its stylesheet knows it. */
  kind: string;
  title: string;
  catalogue: Catalogue;
  status: EngineStatus;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

/** What the labs without a shell share: their messages, a title bar, and the engine's faults. */
export function InstrumentBench(props: Props): JSX.Element {
  const { kind, title, catalogue, status, buttons, children } = props;
  return (
    <Messages catalogue={catalogue}>
      <div
        class={`bench ${kind}`}
        data-busy={status.busy}
        onFocusIn={() => warmUp(catalogue.locale)}
      >
        <div class="lab-bar lab-toolbar">
          <LabTitle title={title} t={translator(catalogue)} />
          {buttons && <span class="lab-buttons needs-script">{buttons}</span>}
        </div>
        <Notice notice={status.fault} onRetry={status.retry} />
        {children}
      </div>
    </Messages>
  );
}
