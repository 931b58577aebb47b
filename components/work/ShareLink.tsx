import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { WorkController } from '../../src/course/work/controller.ts';
import { encodeShare } from '../../src/course/work/share-link.ts';
import { sameSteps, type Work } from '../../src/course/work/work.ts';
import { copyText } from '../output/copy-buttons.ts';
import { useTranslate } from '../text/Messages.tsx';

interface Props<View> {
  /** A new link is made whenever this changes. */
  request: object;
  work: Work;
  controller: WorkController<View>;
}

interface Share {
  /** The work that the link holds; the link is put away at the reader's next step. */
  readonly work: Work;
  readonly link: string | undefined;
  readonly copied: boolean;
}

async function makeLink<View>(controller: WorkController<View>): Promise<Share> {
  // The link carries the work's outcome, which comes from the engine.
  await controller.settled();
  const { work } = controller.snapshot;
  const fragment = await encodeShare(controller.id, work);
  const link = fragment && new URL(fragment, location.href).href;
  return { work, link, copied: link !== undefined && (await copyText(link)) };
}

export function ShareLink<View>({ request, work, controller }: Props<View>): JSX.Element | null {
  const t = useTranslate();
  const [share, setShare] = useState<Share>();
  useEffect(() => void makeLink(controller).then(setShare), [request]);

  if (!share || !sameSteps(share.work, work)) return null;
  if (share.link === undefined) return <p class="lab-notice">{t('lab.shareTooLarge')}</p>;
  return (
    <label class="lab-notice">
      {t(share.copied ? 'lab.linkCopied' : 'lab.copyLink')}
      <input readOnly value={share.link} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}
