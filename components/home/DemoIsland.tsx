import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Lab } from '../../src/course/labs/lab.ts';
import { translator, type Catalogue } from '../../src/course/messages/translate.ts';
import { guidePosition } from '../../src/course/session/guide.ts';
import type { LabView } from '../../src/course/session/view.ts';
import { LabController } from '../lab/lab-controller.ts';
import '../lab/lab.css';
import { Notes } from '../output/Notes.tsx';
import { Opinions } from '../picture/Opinions.tsx';
import { Legend, Picture } from '../picture/Picture.tsx';
import { Messages } from '../text/Messages.tsx';
import { Notice } from '../work/Notice.tsx';

interface Props {
  lab: Lab;
  view: LabView;
  notes: Readonly<Record<string, string>>;
  catalogue: Catalogue;
}

/** A lab cut down to its picture and one button. Nothing in it is the reader's, so it stores nothing. */
export function DemoIsland({ lab, view: opening, notes, catalogue }: Props): JSX.Element {
  const t = translator(catalogue);
  const { locale } = catalogue;
  const [controller] = useState(() => new LabController({ lab, view: opening, locale }));
  const [{ shown, view, notice, busy }, setSnapshot] = useState(controller.snapshot);
  controller.onChange = setSnapshot;
  const position = guidePosition(lab, shown.actions);
  const step = lab.steps[position.step];
  const command = step?.commands[position.command];

  function advance(): void {
    if (busy) return;
    if (command) void controller.run(command.run);
    else controller.reset();
  }

  return (
    <Messages catalogue={catalogue}>
      <div class="bench demo" data-busy={busy} onPointerEnter={() => controller.warmUp()}>
        <Notice notice={notice} onRetry={() => controller.retry()} />
        <div class="demo-panes">
          <div class="demo-story">
            <div
              class="demo-note"
              aria-live="polite"
              dangerouslySetInnerHTML={{ __html: notes[step?.id ?? 'done'] ?? '' }}
            />
            <div class="guide-action needs-script">
              <button type="button" class="button button-primary" onClick={advance}>
                {t(command ? 'lab.run' : 'lab.reset')}
              </button>
              {command && <code>{command.run}</code>}
            </div>
            <div class="demo-result" role="status">
              <Notes label={t('lab.note')} sentences={view.commands.at(-1)?.notes ?? []} />
            </div>
          </div>
          <div class="demo-picture">
            <Picture
              picture={view.picture}
              chosenPod={view.explanation?.uid}
              onChoosePod={(pod) => controller.look({ pod })}
            >
              {view.explanation && <Opinions opinions={view.explanation.opinions} />}
            </Picture>
            <Legend />
          </div>
        </div>
      </div>
    </Messages>
  );
}
