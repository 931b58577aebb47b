// The help that a reader took before they first solved an incident, kept as a note: `hints=2 solution`.

import { edited, versionsOf } from './entry.ts';
import { entryIn, withEntry, type Progress } from './progress.ts';
import { isSolved, solvedTick } from './syllabus.ts';

export interface Help {
  /** The most that were shown in any one variant. */
  readonly hints: number;
  readonly sawSolution: boolean;
}

const NO_HELP: Help = { hints: 0, sawSolution: false };
const WRITTEN = /^hints=(\d{1,3})( solution)?$/;

function helpNote(incident: string): string {
  return `${solvedTick(incident)}/help`;
}

function most(left: Help, right: Partial<Help>): Help {
  return {
    hints: Math.max(left.hints, right.hints ?? 0),
    sawSolution: left.sawSolution || right.sawSolution === true,
  };
}

/** Help taken in two browsers is in two versions of the note. The first release recorded none. */
export function helpWith(progress: Progress, incident: string): Help | undefined {
  const entry = entryIn(progress, 'notes', helpNote(incident));
  const versions = (entry ? versionsOf(entry) : []).flatMap(({ value }) => {
    const match = WRITTEN.exec(value);
    return match ? [{ hints: Number(match[1]), sawSolution: match[2] !== undefined }] : [];
  });
  return versions.length > 0 ? versions.reduce(most, NO_HELP) : undefined;
}

export function withHelp(
  progress: Progress,
  incident: string,
  taken: Partial<Help>,
  at: string,
): Progress {
  if (isSolved(progress, incident)) return progress;
  const { hints, sawSolution } = most(helpWith(progress, incident) ?? NO_HELP, taken);
  const text = `hints=${hints}${sawSolution ? ' solution' : ''}`;
  const id = helpNote(incident);
  return withEntry(progress, 'notes', id, edited(entryIn(progress, 'notes', id), text, at));
}
