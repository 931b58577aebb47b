import type { Facts, Place } from './facts.ts';

export type InputFault =
  | 'empty'
  | 'no-objects'
  | 'table'
  | 'unrendered'
  | 'cut-off'
  | 'not-text'
  | 'bad-json'
  | 'bad-yaml'
  | 'incomplete'
  | 'wrong-type'
  | 'bad-operator'
  | 'object-too-large'
  | 'too-many-objects'
  | 'too-many-matches'
  | 'too-many-alternatives'
  | 'build-failed'
  | 'not-a-plan'
  | 'bad-plan'
  | 'plan-too-large'
  | 'unreadable';

/** Input that cannot be audited. It never quotes the input, which may hold secrets. */
export class InputError extends Error {
  readonly reason: InputFault;
  readonly place: Place | undefined;
  readonly facts: Facts;

  constructor(reason: InputFault, place?: Place, facts: Facts = {}) {
    super(reason);
    this.reason = reason;
    this.place = place;
    this.facts = facts;
  }
}
