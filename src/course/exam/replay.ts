// Replays a learner's work on one incident. It takes and gives plain data, to run in a thread.

import type { Criteria } from '../challenges/challenge.ts';
import type { Failure } from '../challenges/evidence.ts';
import { grade } from '../challenges/grade.ts';
import type { Lab } from '../labs/lab.ts';
import type { Action } from '../session/action.ts';
import { openSession } from '../session/open-session.ts';
import { outcomeOf } from '../session/outcome.ts';

/** The names that the workspace gives to a new file. */
const NEW_FILE = /^new-[1-9]\d*\.yaml$/;

export interface Attempt {
  readonly lab: Lab;
  readonly criteria: Criteria;
  readonly actions: readonly Action[];
}

export type Replayed =
  | { readonly end: 'graded'; readonly failures: readonly Failure[]; readonly outcome: string }
  /** An edit of a file that the workspace never showed. */
  | { readonly end: 'stray-edit'; readonly file: string }
  | { readonly end: 'too-slow'; readonly seconds: number }
  | { readonly end: 'crashed'; readonly cause: string };

export type Replay = (attempt: Attempt) => Promise<Replayed>;

export async function replay({ lab, criteria, actions }: Attempt): Promise<Replayed> {
  const session = await openSession(lab);
  // A file that is gone still counts: its editor stays open until the command has answered.
  const shown = new Set<string>();
  for (const action of actions) {
    const { files, pause } = session.shell;
    for (const file of files.keys()) shown.add(file);
    if (pause?.kind === 'editor') shown.add(pause.file);
    if (action.type === 'write' && !shown.has(action.file) && !NEW_FILE.test(action.file)) {
      return { end: 'stray-edit', file: action.file };
    }
    await session.act(action);
  }
  const { failures } = await grade(lab, criteria, actions);
  return { end: 'graded', failures, outcome: outcomeOf(session) };
}
