import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { find, reasons, Scene } from '../testing/scene.ts';
import { claim, volume } from '../testing/storage.ts';

const MANUAL = { storageClassName: 'manual' };

describe('a binding', () => {
  it('is told with its selector, and with the requirement that another volume misses', () => {
    const scene = new Scene();
    scene.create(
      volume('slow', '1Gi', MANUAL, { disk: 'hdd' }),
      volume('fast', '5Gi', MANUAL, { disk: 'ssd' }),
    );
    const selector = { matchLabels: { disk: 'ssd' } };
    const decisions = scene.create(claim('data', '1Gi', { ...MANUAL, selector }));
    expect(decisions).toMatchObject([
      {
        reason: 'volume-not-selected',
        subject: { name: 'slow' },
        facts: { requirement: 'disk=ssd' },
      },
      { reason: 'bound-selected', facts: { volume: 'fast', selector: 'disk=ssd', fitting: 1 } },
    ]);
  });

  it('that fails is told once, and follows when a volume is relabelled', () => {
    const scene = new Scene();
    scene.create(
      volume('a', '1Gi', MANUAL),
      volume('b', '2Gi'),
      volume('c', '2Gi', { ...MANUAL, accessModes: ['ReadOnlyMany'] }),
      volume('d', '2Gi', MANUAL),
    );
    const selector = { matchLabels: { disk: 'ssd' } };
    expect(reasons(scene.create(claim('data', '2Gi', { ...MANUAL, selector })))).toEqual([
      'volume-too-small',
      'volume-other-class',
      'volume-lacks-mode',
      'volume-not-selected',
      'claim-waits-volume',
    ]);
    expect(scene.sleep(60)).toEqual([]);
    const decisions = scene.patch('PersistentVolume', 'd', {
      metadata: { labels: { disk: 'ssd' } },
    });
    expect(find(decisions, 'bound-selected').facts.volume).toBe('d');
  });

  it.each([
    ['Retain', 'volume-released', 'Released'],
    ['Recycle', 'volume-recycled', 'Available'],
    ['Delete', 'volume-deleted', undefined],
  ])('ends by the policy %s', (persistentVolumeReclaimPolicy, reason, phase) => {
    const scene = new Scene();
    scene.create(
      volume('a', '1Gi', { ...MANUAL, persistentVolumeReclaimPolicy }),
      claim('data', '1Gi', MANUAL),
    );
    expect(reasons(scene.delete('PersistentVolumeClaim', 'data'))).toEqual([reason]);
    expect(scene.get('PersistentVolume', 'a')?.status.phase).toBe(phase);
  });
});

const TRAITS = {
  size: fc.integer({ min: 1, max: 4 }),
  storageClassName: fc.constantFrom('', 'manual'),
  accessModes: fc.subarray(['ReadWriteOnce', 'ReadWriteMany'], { minLength: 1 }),
  tier: fc.constantFrom(undefined, 'gold', 'silver'),
};
const STEPS = fc.array(
  fc.record({
    act: fc.constantFrom('volume', 'volume', 'claim', 'claim', 'delete'),
    pick: fc.nat(),
    ...TRAITS,
  }),
  { minLength: 8, maxLength: 25 },
);

function fits(offer, wish) {
  return (
    offer.size >= wish.size &&
    offer.storageClassName === wish.storageClassName &&
    wish.accessModes.every((mode) => offer.accessModes.includes(mode)) &&
    (!wish.tier || offer.tier === wish.tier)
  );
}

function perform(scene, name, { act, pick, size, storageClassName, accessModes, tier }) {
  const labels = tier && { tier };
  const selector = labels && { matchLabels: labels };
  const claims = scene.names('PersistentVolumeClaim');
  if (act === 'volume')
    scene.create(volume(name, `${size}Gi`, { storageClassName, accessModes }, labels));
  else if (act === 'claim')
    scene.create(claim(name, `${size}Gi`, { storageClassName, accessModes, selector }));
  else if (claims.length > 0) scene.delete('PersistentVolumeClaim', claims[pick % claims.length]);
}

it('binds one to one, takes the best fit, and leaves no claim waiting beside a volume that fits', async () => {
  await fc.assert(
    fc.property(STEPS, (steps) => {
      const scene = new Scene();
      const traitsOf = ({ metadata }) => steps[Number(metadata.name.slice(1))];
      const costOf = (offer) => 10 * traitsOf(offer).accessModes.length + traitsOf(offer).size;
      steps.forEach((step, index) => {
        perform(scene, `n${index}`, step);
        const [volumes, claims] = [
          scene.list('PersistentVolume'),
          scene.list('PersistentVolumeClaim'),
        ];
        const free = volumes.filter(({ status }) => status.phase === 'Available');
        for (const one of claims) {
          const holders = volumes.filter(({ spec }) => spec.claimRef?.uid === one.metadata.uid);
          const fitting = free.filter((offer) => fits(traitsOf(offer), traitsOf(one)));
          if (one.status.phase === 'Pending') {
            expect([...holders, ...fitting]).toEqual([]);
            continue;
          }
          expect(holders).toMatchObject([
            { metadata: { name: one.spec.volumeName }, status: { phase: 'Bound' } },
          ]);
          expect(fits(traitsOf(holders[0]), traitsOf(one))).toBe(true);
          if (traitsOf(one) === step)
            expect(fitting.filter((offer) => costOf(offer) < costOf(holders[0]))).toEqual([]);
        }
        const phases = [volumes, claims].map((all) =>
          all.filter(({ status }) => status.phase === 'Bound'),
        );
        expect(phases[0]).toHaveLength(phases[1].length);
      });
    }),
    { numRuns: 40 },
  );
});
