// A parser with faults planted in it.

import * as fc from 'fast-check';

const FAULTS = {
  throws: (input) => (input.includes('x') ? input.missing.length : 0),
  pollutes: (input) => input.includes('x') && Object.assign({}.constructor, { planted: true }),
  hangs: (input) => {
    while (input.includes('x'));
  },
  none: () => undefined,
};

export function planted(fault, outcomeOf = (input) => (input.length % 2 ? 'accepted' : 'refused')) {
  return {
    inputs: fc.string({ unit: fc.constantFrom(...'abcdefghx'), maxLength: 6 }),
    check(input) {
      FAULTS[fault](input);
      return outcomeOf(input);
    },
  };
}

/** Every input hangs it, so no pause of a busy machine can be taken for the hang. */
export const target = { ...planted('hangs'), inputs: fc.constant('ax') };
