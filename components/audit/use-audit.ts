import { proxy, wrap, type Remote } from 'comlink';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { FindingView, ReportView } from '../../src/course/audit/view.ts';
import { translator, type Catalogue } from '../../src/course/messages/translate.ts';
import { DropError } from '../playground/manifests/drop-error.ts';
import type { Offer } from '../playground/use-page-input.ts';
import type { Auditor } from './worker.ts';

const FINDINGS_AT_A_TIME = 20;

export interface Done {
  readonly auditor: Remote<Auditor>;
  readonly report: ReportView;
  readonly findings: readonly FindingView[];
}

/** How the latest audit is going. */
export type AuditState =
  | { readonly stage: 'idle' | 'done' | 'cancelled' | 'failed' }
  | { readonly stage: 'working'; readonly share: number }
  | { readonly stage: 'refused'; readonly message: string };

interface Audit {
  readonly state: AuditState;
  /** The last audit that finished. It stays until another one finishes, or the reader clears it. */
  readonly done: Done | undefined;
  readonly start: (offer: Offer) => void;
  readonly showMore: (done: Done) => void;
  readonly cancel: () => void;
  /** Ends the workers, and with them all that was read. */
  readonly clear: () => void;
}

/** Each audit gets a new worker, so an answer from one that was ended can never arrive. */
export function useAudit(catalogue: Catalogue, playgroundLab: string): Audit {
  const [state, setState] = useState<AuditState>({ stage: 'idle' });
  const [done, setDone] = useState<Done>();
  const running = useRef<Worker>();
  const finished = useRef<Worker>();
  useEffect(() => clear, []);

  function stop(next: AuditState): void {
    running.current?.terminate();
    running.current = undefined;
    setState(next);
  }

  function clear(): void {
    stop({ stage: 'idle' });
    finished.current?.terminate();
    setDone(undefined);
  }

  function fail(error: unknown): void {
    if (error instanceof DropError) {
      const key = error.fault === 'too-many-entries' ? 'audit.page.tooMany' : 'audit.page.unlisted';
      stop({ stage: 'refused', message: translator(catalogue)(key, error.values) });
      return;
    }
    console.error(error);
    stop({ stage: 'failed' });
  }

  async function withMoreFindings(shown: Done): Promise<Done> {
    const { auditor, findings } = shown;
    const more = await auditor.findings(findings.length, FINDINGS_AT_A_TIME, playgroundLab);
    return { ...shown, findings: [...findings, ...more] };
  }

  async function run(offer: Offer): Promise<void> {
    stop({ stage: 'working', share: 0 });
    const own = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    running.current = own;
    own.addEventListener('error', fail);

    // Progress comes by a channel of its own, so it may arrive after the end.
    function onProgress(share: number): void {
      if (running.current === own) setState({ stage: 'working', share });
    }

    const files = await offer();
    if (running.current !== own) return;
    const auditor = wrap<Auditor>(own);
    const outcome = await auditor.run(files, catalogue, proxy(onProgress));
    if ('refusal' in outcome) {
      stop({ stage: 'refused', message: outcome.refusal });
      return;
    }

    setDone(await withMoreFindings({ auditor, report: outcome.report, findings: [] }));
    setState({ stage: 'done' });
    finished.current?.terminate();
    finished.current = own;
    running.current = undefined;
  }

  return {
    state,
    done,
    start: (offer) => void run(offer).catch(fail),
    showMore: (shown) => void withMoreFindings(shown).then(setDone, fail),
    cancel: () => stop({ stage: 'cancelled' }),
    clear,
  };
}
