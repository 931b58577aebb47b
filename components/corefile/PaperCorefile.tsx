import type { JSX } from 'preact';
import type { CorefileView } from '../../src/course/dns/corefile-lab.ts';
import { translator, type Catalogue } from '../../src/course/messages/translate.ts';
import { NumberedFile } from '../editor/NumberedFile.tsx';
import { Messages } from '../text/Messages.tsx';
import { Chain } from './Chain.tsx';
import { marginOf, problemsOf, Remarks } from './CorefileEditor.tsx';
import { Goals } from './Goals.tsx';

interface Props {
  text: string;
  /** The lab's first file, when this is another. */
  earlier?: string;
  view: CorefileView;
  catalogue: Catalogue;
}

/** One of the files that the lab starts from, with the path of a query through it. */
export function PaperCorefile({ text, earlier, view, catalogue }: Props): JSX.Element {
  const t = translator(catalogue);
  const { report } = view;
  // The first chain shows every plugin. In the others, those that the query never reaches say nothing.
  const steps = view.exchange?.steps.filter(
    ({ onQuery }) => earlier === undefined || onQuery.reason !== 'not-reached',
  );
  const exchange = view.exchange && { ...view.exchange, steps: steps ?? [] };
  return (
    <Messages catalogue={catalogue}>
      <Goals checks={view.checks} />
      <div class="paper-split">
        <div>
          <NumberedFile text={text} margin={marginOf(report, t)} earlier={earlier} />
          {problemsOf(report, t).map(({ line, message }) => (
            <p class="lab-notice">
              <span>
                {line > 0 && t('editor.line', { line })} {message}
              </span>
            </p>
          ))}
          <Remarks report={report} />
        </div>
        <div>
          <Chain view={{ ...view, exchange }} />
        </div>
      </div>
    </Messages>
  );
}
