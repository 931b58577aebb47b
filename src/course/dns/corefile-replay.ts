// Works out from a reader's edits and queries which file is running, and what it has been asked.

import type { Lab } from '../labs/lab.ts';
import { corefileView, type Asking, type CorefileView, type Goal } from './corefile-lab.ts';
import type { CorefileStep } from './corefile-work.ts';

/** Older queries are forgotten, so that replaying them stays quick. */
const MAX_ASKINGS = 200;

interface Start {
  readonly text: string;
  readonly index: number;
}

/** The edit that started the server which is running now. Saving the same text again is no restart. */
async function lastStart(lab: Lab, steps: readonly CorefileStep[]): Promise<Start | undefined> {
  const loads = async (text: string): Promise<boolean> =>
    !(await corefileView(lab, { text, askings: [] })).report.problem;
  let start: Start | undefined;
  for (const [index, step] of [...steps.entries()].reverse()) {
    if (!('text' in step) || (step.text !== start?.text && !(await loads(step.text)))) continue;
    if (start && step.text !== start.text) break;
    start = { text: step.text, index };
  }
  return start;
}

/** A new server is asked the last query again, with its clock at zero. */
function askingsSince(index: number, steps: readonly CorefileStep[]): Asking[] {
  const repeated = steps.slice(0, index).findLast((step) => 'query' in step);
  const askings: Asking[] = repeated ? [{ ...repeated.query, at: 0 }] : [];
  for (const step of steps.slice(index)) {
    const second = askings.at(-1)?.at ?? 0;
    if ('query' in step) askings.push({ ...step.query, at: second + step.afterSeconds });
  }
  return askings.slice(-MAX_ASKINGS);
}

export async function corefileAfter(
  lab: Lab,
  steps: readonly CorefileStep[],
  goal?: Goal,
): Promise<CorefileView> {
  const text = steps.findLast((step) => 'text' in step)?.text ?? '';
  const start = await lastStart(lab, steps);
  const askings = askingsSince(start?.index ?? steps.length, steps);
  return corefileView(lab, { text, running: start?.text, askings }, goal);
}
