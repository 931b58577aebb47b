import type { NotePad } from '../cluster/runtime/note-pad.ts';
import type { Process } from '../process/process.ts';

/** Tells of the variables that are set, and that the real program would read but ours does not. */
export function noteUnreadVariables({ env }: Process, notes: NotePad, unread: RegExp): void {
  const names = [...env.keys()].filter((name) => unread.test(name));
  if (names.length > 0) notes.add('environment-ignored', { names });
}
