// The plan lab's state, and its stored form: the actions that would give it in a shell.

import type { Action } from '../session/action.ts';

export const CONFIG_FILE = 'main.tf';

/** Each plan replays them all. */
export const MAX_APPLIES = 20;

export interface PlanState {
  /** The configurations that were applied, oldest first. */
  readonly applied: readonly string[];
  readonly text: string;
}

export const APPLY = { type: 'run', line: 'terraform apply -auto-approve' } as const;
const APPEND = { start: `cat >> ${CONFIG_FILE} <<'EOF'\n`, end: 'EOF' };

export function writing(text: string): Action {
  return { type: 'write', file: CONFIG_FILE, text };
}

/** A command and not an edit, so that Undo tells it from the typing before and after it. */
export function appending(lines: string): Action {
  return { type: 'run', line: APPEND.start + lines + APPEND.end };
}

export function actionsOf({ applied, text }: PlanState): Action[] {
  return [...applied.flatMap((earlier) => [writing(earlier), APPLY]), writing(text)];
}

function stateAfter({ applied, text }: PlanState, action: Action): PlanState | undefined {
  if (action.type === 'write') {
    return action.file === CONFIG_FILE ? { applied, text: action.text } : undefined;
  }
  if (action.type !== 'run') return undefined;
  if (action.line.startsWith(APPEND.start)) {
    return { applied, text: text + action.line.slice(APPEND.start.length, -APPEND.end.length) };
  }
  const canApply = action.line === APPLY.line && applied.length < MAX_APPLIES;
  return canApply ? { applied: [...applied, text], text } : undefined;
}

export function planStateOf(actions: readonly Action[]): PlanState | undefined {
  return actions.reduce<PlanState | undefined>(
    (state, action) => state && stateAfter(state, action),
    { applied: [], text: '' },
  );
}
