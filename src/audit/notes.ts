import type { Facts, Place } from './facts.ts';
import { AUDIT_LIMITS } from './limits.ts';

export type NoteReason =
  | 'lines-skipped'
  | 'kubectl-error'
  | 'not-an-object'
  | 'unknown-kind'
  | 'not-built'
  | 'missing-separator'
  | 'file-skipped'
  | 'folder-skipped'
  | 'repeated'
  | 'not-text'
  | 'unknown-rule'
  | 'no-pods'
  | 'kind-not-listed'
  | 'services-unchecked'
  | 'more';

/** Something that was skipped, or could not be checked. */
export interface Note {
  readonly reason: NoteReason;
  readonly place: Place | undefined;
  readonly facts: Facts;
}

export class Notes {
  readonly #byReason = new Map<NoteReason, { kept: Note[]; dropped: number }>();

  add(reason: NoteReason, place?: Place, facts: Facts = {}): void {
    const group = this.#byReason.get(reason) ?? { kept: [], dropped: 0 };
    this.#byReason.set(reason, group);
    if (group.kept.length < AUDIT_LIMITS.notes) group.kept.push({ reason, place, facts });
    else group.dropped += 1;
  }

  list(): Note[] {
    return [...this.#byReason.values()].flatMap(({ kept, dropped }) => {
      const more: Note = { reason: 'more', place: undefined, facts: { count: dropped } };
      return dropped > 0 ? [...kept, more] : kept;
    });
  }
}
