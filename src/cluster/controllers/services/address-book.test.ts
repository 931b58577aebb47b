import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { compareText } from '../../../text/compare.ts';
import { service } from '../../testing/manifests.ts';
import { AddressBook } from './address-book.ts';

const CAPACITY = 1000;

// Pods on the host's network share an address, so some of these do.
function podFor(number) {
  return {
    metadata: { name: `p${number}`, uid: `u${number}` },
    spec: { containers: [] },
    status: { podIP: `10.42.0.${number % 251}`, conditions: [{ type: 'Ready', status: 'True' }] },
  };
}

it('lists the first 1,000 Pods by address, however they come and go', async () => {
  const step = fc.record({
    number: fc.noBias(fc.nat(CAPACITY + 5)),
    act: fc.constantFrom('remove', 'change', 'move-to-end'),
  });
  const property = fc.property(fc.array(step, { minLength: 30, maxLength: 30 }), (steps) => {
    const book = new AddressBook(service('web', {}, { ports: [{ port: 80, targetPort: 80 }] }));
    const places = new Map(Array.from({ length: CAPACITY + 5 }, (_, number) => [number, number]));
    for (const [number, place] of places) book.add(podFor(number), place);

    for (const [index, { number, act }] of steps.entries()) {
      book.remove(`u${number}`);
      if (act !== 'change') places.delete(number);
      if (act !== 'remove') {
        if (!places.has(number)) places.set(number, 2 * CAPACITY + index);
        book.add(podFor(number), places.get(number));
      }
      const expected = [...places.keys()]
        .slice(0, CAPACITY)
        .map(podFor)
        .sort((left, right) => compareText(left.status.podIP, right.status.podIP));
      const names = book.subsets()[0].addresses.map(({ targetRef }) => targetRef.name);
      expect(names.join()).toBe(expected.map(({ metadata }) => metadata.name).join());
      expect(book.isTruncated).toBe(places.size > CAPACITY);
    }
  });
  await fc.assert(property, { seed: 22, numRuns: 5 });
});
