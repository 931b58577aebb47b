// The Corefile lab's work: edits of the file, and queries as the commands that would send them.

import { continuesEdit, type Action } from '../session/action.ts';
import { extended, withActions, type Work } from '../work/work.ts';

const COREFILE = 'Corefile';
export const QUERY_TYPES = ['A', 'AAAA', 'SRV', 'PTR'] as const;

export interface Query {
  readonly name: string;
  readonly type: (typeof QUERY_TYPES)[number];
}

export type CorefileStep =
  | { readonly text: string }
  | { readonly query: Query; readonly afterSeconds: number };

const QUERY = /^(?:sleep (\d{1,4}); )?dig -t (\w+) (.*)$/s;

export function asking({ name, type }: Query, afterSeconds = 0): Action {
  const wait = afterSeconds > 0 ? `sleep ${afterSeconds}; ` : '';
  return { type: 'run', line: `${wait}dig -t ${type} ${name.trim()}` };
}

function writing(text: string): Action {
  return { type: 'write', file: COREFILE, text };
}

export function startingFrom(text: string, name: string): Action[] {
  return [writing(text), asking({ name, type: 'A' })];
}

function stepOf(action: Action): CorefileStep | undefined {
  if (action.type === 'write') return action.file === COREFILE ? { text: action.text } : undefined;
  if (action.type !== 'run') return undefined;
  const [, wait = 0, given, name = ''] = QUERY.exec(action.line) ?? [];
  const type = QUERY_TYPES.find((one) => one === given);
  return type && { query: { name, type }, afterSeconds: Number(wait) };
}

/** @param firstQuery Is asked when the work holds a file alone. */
export function stepsOf(actions: readonly Action[], firstQuery: Query): CorefileStep[] | undefined {
  const steps = actions.map(stepOf).filter((step) => step !== undefined);
  if (steps.length < actions.length) return undefined;
  const hasQuery = steps.some((step) => 'query' in step);
  return hasQuery ? steps : [...steps, { query: firstQuery, afterSeconds: 0 }];
}

/**
 * Edits in a row count as one, except that the last text that started a server stays in the work.
 * It answers while the new text is broken, and must still do so after a reload.
 */
export function withText(work: Work, text: string, running: string | undefined): Work {
  const { actions, base = 0 } = work;
  const own = actions.slice(base);
  const [older, last] = [own.at(-2), own.at(-1)];
  if (last?.type !== 'write' || last.text !== running) return extended(work, writing(text));
  // The good text before this one is no longer needed.
  const kept = continuesEdit(older, last) ? actions.toSpliced(-2, 1) : actions;
  return withActions(work, [...kept, writing(text)]);
}
