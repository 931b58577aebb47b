import type { Action } from '../session/action.ts';
import { ANY_OUTCOME, commandCount, FIRST_RELEASE, type Work } from './work.ts';

export type EngineFault = 'unavailable' | 'too-slow' | 'crashed';

export type Answer<Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly fault: EngineFault };

export interface Evaluation<View> {
  readonly view: View;
  /** Left out by a lab that shows all its inputs, where nothing can change unseen. */
  readonly outcome?: string;
  /** A command named an object that was not there. */
  readonly missesObject?: boolean;
  /** The last action was not carried out, and is to be taken back. */
  readonly isDeclined?: boolean;
}

/** Whether work still means what it meant when it was made. */
export type Verdict = 'same' | 'changed' | 'unknown';

/** All that one sort of lab must provide to have its work saved, undone, merged and shared. */
export interface Subject<View> {
  /** The id under which its work is stored and shared. */
  readonly id: string;
  /** What it shows before the reader acts. The first action copies this into the work. */
  readonly preset?: readonly Action[];
  /** The verdict on work from the first release. */
  readonly firstRelease?: Verdict;
  /** False when an action names something that the lab does not have. */
  readonly accepts: (actions: readonly Action[]) => boolean;
  readonly evaluate: (actions: readonly Action[]) => Promise<Answer<Evaluation<View>>>;
}

/** @param evaluation What the work leads to in the lab as it is today. */
export function verdictOn(
  work: Work,
  evaluation: Evaluation<unknown>,
  firstRelease: Verdict = 'unknown',
): Verdict {
  const { outcome, missesObject } = evaluation;
  if (outcome === undefined || commandCount(work) === 0) return 'same';
  if (work.outcome === ANY_OUTCOME || work.outcome === outcome) return 'same';
  if (work.outcome !== FIRST_RELEASE) return work.outcome === undefined ? 'unknown' : 'changed';
  // The lab may be the same while the simulator names something differently, or it was a typo.
  return firstRelease === 'same' && missesObject ? 'unknown' : firstRelease;
}
