import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LabView } from '../../src/course/session/view.ts';
import { Legend, Picture } from '../picture/Picture.tsx';
import { Button } from '../text/Button.tsx';
import { useTranslate } from '../text/Messages.tsx';
import type { LabController } from './lab-controller.ts';
import { useLiveParts } from './live-parts.ts';

interface Props {
  view: LabView;
  controller: LabController;
  /** One button for each, which lets that many seconds pass. */
  waits: readonly number[];
}

/** Scrolls a pane, and never the page, so that an element in it shows. */
function reveal(pane: HTMLElement, element: HTMLElement): void {
  const bottom = element.offsetTop + element.offsetHeight + 8;
  const lowest = Math.max(pane.scrollTop, bottom - pane.clientHeight);
  pane.scrollTo({ top: Math.min(lowest, element.offsetTop) });
}

/** The live picture, with its clock. */
export function ClusterPane({ view, controller, waits }: Props): JSX.Element {
  const t = useTranslate();
  const Opinions = useLiveParts()?.Opinions;
  const pane = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const cards = pane.current?.querySelectorAll<HTMLElement>('[data-involved]') ?? [];
    const chosen = pane.current?.querySelector<HTMLElement>('.card:has(.opinions)');
    const target = chosen ?? Array.from(cards).at(-1);
    if (pane.current && target) reveal(pane.current, target);
  }, [view.moment, view.explanation?.uid, Opinions]);

  return (
    <div class="cluster-pane">
      <div class="lab-bar">
        <span class="eyebrow">{t('lab.clusterAt', { count: view.second })}</span>
        <span class="lab-buttons">
          {waits.map((second) => (
            <Button onClick={() => controller.wait(second)}>{t('lab.wait', { second })}</Button>
          ))}
        </span>
      </div>
      <div
        class="cluster-picture"
        ref={pane}
        role="group"
        aria-label={t('lab.picture')}
        tabIndex={0}
      >
        <Picture
          picture={view.picture}
          involved={view.involved}
          chosenPod={view.explanation?.uid}
          onChoosePod={(pod) => controller.look({ pod })}
        >
          {Opinions && view.explanation && <Opinions opinions={view.explanation.opinions} />}
        </Picture>
      </div>
      <div class="lab-bar cluster-key">
        <Legend />
        <span class="quiet">{t('lab.choosePod')}</span>
      </div>
    </div>
  );
}
