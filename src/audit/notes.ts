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
  | 'empty-skipped'
  | 'values-skipped'
  | 'template-skipped'
  | 'chart-skipped'
  | 'patch-skipped'
  | 'not-in-build'
  | 'component-unused'
  | 'unbuilt'
  | 'partly-built'
  | 'operator-pods'
  | 'system-pods'
  | 'unread-pods'
  | 'outside-pods'
  | 'placeholder'
  | 'elected-role'
  | 'removed-api'
  | 'repeated'
  | 'not-text'
  | 'unknown-rule'
  | 'no-pods'
  | 'kind-not-listed'
  | 'services-unchecked'
  | 'target-elsewhere'
  | 'other-policy'
  | 'more';

/** Why a kustomization is `unbuilt` or `partly-built`. It is the `cause` among the note's facts. */
export type BuildCause =
  | 'build-remote'
  | 'build-field'
  | 'build-unsupported'
  | 'build-too-large'
  | 'build-missing'
  | 'build-outside'
  | 'build-no-target'
  | 'build-repeats'
  | 'build-unknown-field'
  | 'build-invalid';

/** Something that was skipped, or could not be checked. */
export interface Note {
  readonly reason: NoteReason;
  readonly place: Place | undefined;
  readonly facts: Facts;
}

/** The same note is kept once, however many sets give rise to it. */
export class Notes {
  readonly #byReason = new Map<NoteReason, Map<string, Note>>();

  add(reason: NoteReason, place?: Place, facts: Facts = {}): void {
    const group = this.#byReason.get(reason) ?? new Map<string, Note>();
    this.#byReason.set(reason, group);
    group.set(JSON.stringify([place, facts]), { reason, place, facts });
  }

  addAll(other: Notes): void {
    for (const group of other.#byReason.values()) {
      for (const { reason, place, facts } of group.values()) this.add(reason, place, facts);
    }
  }

  list(): Note[] {
    return [...this.#byReason.values()].flatMap((group) => {
      const kept = [...group.values()].slice(0, AUDIT_LIMITS.notes);
      const count = group.size - kept.length;
      return count > 0 ? [...kept, { reason: 'more', place: undefined, facts: { count } }] : kept;
    });
  }
}
