import * as fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { churn, historyOf } from '../testing/churn.ts';
import { Scene } from '../testing/scene.ts';
import { Selections } from './services/selection.ts';
import { Roster } from './stateful-set/roster.ts';

const play = (plan, replicas) => historyOf(new Scene({ nodes: 2 }).shell, plan, replicas);

/** From now on, every sync reads all of its Pods and knows nothing of the sync before. */
function forgetBetweenSyncs() {
  const { take } = Selections.prototype;
  vi.spyOn(Selections.prototype, 'take').mockImplementation(function (service) {
    this.followed.clear();
    return take.call(this, service);
  });
  vi.spyOn(Roster.prototype, 'holdsFor').mockReturnValue(false);
}

afterEach(() => vi.restoreAllMocks());

describe('syncs that look only at what changed', () => {
  it.each([
    ['a few Pods', 3, 20],
    ['several slices of Pods', 110, 3],
  ])(
    'write and decide just as syncs from scratch do, with %s',
    async (_, replicas, numRuns) => {
      const property = fc.property(churn, (plan) => {
        vi.restoreAllMocks();
        const incremental = play(plan, replicas);
        forgetBetweenSyncs();
        const fromScratch = play(plan, replicas);
        const parting = fromScratch.findIndex((entry, index) => entry !== incremental[index]);
        expect(incremental[parting]).toBe(fromScratch[parting]);
        expect(incremental).toHaveLength(fromScratch.length);
      });
      await fc.assert(property, { seed: 22, numRuns, endOnFailure: true });
    },
    120_000,
  );
});
