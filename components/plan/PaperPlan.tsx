import type { JSX } from 'preact';
import type { Catalogue } from '../../src/course/messages/translate.ts';
import type { PlanView } from '../../src/course/terraform/plan-lab.ts';
import { Messages } from '../text/Messages.tsx';
import { RichText } from '../text/RichText.tsx';
import { InstanceRows } from './InstanceRows.tsx';
import { PlanSummary } from './PlanSummary.tsx';

/** What a plan would do. The rows say all that its output would. */
export function PaperPlan(props: { view: PlanView; catalogue: Catalogue }): JSX.Element {
  const { summary, notes, picture } = props.view;
  return (
    <Messages catalogue={props.catalogue}>
      <div class="paper-split plan">
        <InstanceRows picture={picture} />
        <div>
          <PlanSummary summary={summary} onWriteMoves={() => {}} />
          {notes.map((note) => (
            <p class="quiet">
              <RichText text={note} />
            </p>
          ))}
        </div>
      </div>
    </Messages>
  );
}
