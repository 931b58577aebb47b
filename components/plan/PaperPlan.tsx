import type { ComponentChildren, JSX } from 'preact';
import type { Catalogue } from '../../src/course/messages/translate.ts';
import type { PlanView } from '../../src/course/terraform/plan-lab.ts';
import { Messages } from '../text/Messages.tsx';
import { RichText } from '../text/RichText.tsx';
import { InstanceRows } from './InstanceRows.tsx';
import { PlanSummary } from './PlanSummary.tsx';

/** How many stand side by side in half of the page. */
const INSTANCES_IN_HALF = 3;

interface Props {
  view: PlanView;
  catalogue: Catalogue;
  /** The files. */
  children: ComponentChildren;
}

/** What a plan would do. The rows say all that its output would. */
export function PaperPlan({ view, catalogue, children }: Props): JSX.Element {
  const { summary, notes, picture } = view;
  return (
    <Messages catalogue={catalogue}>
      <div class="paper-split plan" data-wide={picture.columns > INSTANCES_IN_HALF || undefined}>
        <div>
          {children}
          <PlanSummary summary={summary} onWriteMoves={() => {}} />
          {notes.map((note) => (
            <p class="quiet">
              <RichText text={note} />
            </p>
          ))}
        </div>
        <InstanceRows picture={picture} />
      </div>
    </Messages>
  );
}
