import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { pod, podSpec, workload } from '../testing/manifests.ts';
import { requesting } from '../testing/placement.ts';
import { reasons, refusal, Scene } from '../testing/scene.ts';

function quota(hard) {
  return { apiVersion: 'v1', kind: 'ResourceQuota', metadata: { name: 'q' }, spec: { hard } };
}

it('lets a refused ReplicaSet recover at its next retry, which no change of the quota brings forward', () => {
  const scene = new Scene();
  const decisions = scene.create(
    quota({ pods: '1' }),
    workload('ReplicaSet', 'web', { replicas: 2 }),
  );
  expect(reasons(decisions)).toContain('write-refused');
  scene.sleep(60);
  scene.patch('ResourceQuota', 'q', { spec: { hard: { pods: '2' } } });
  expect(scene.liveNames()).toHaveLength(1);
  scene.sleep(1000);
  expect(scene.liveNames()).toHaveLength(2);
  expect(scene.get('ReplicaSet', 'web').status.conditions).toBeUndefined();
});

it('charges the defaults of a LimitRange that was made after the quota', () => {
  const scene = new Scene();
  const limits = [{ type: 'Container', defaultRequest: { cpu: '300m' } }];
  const range = { apiVersion: 'v1', kind: 'LimitRange', metadata: { name: 'r' }, spec: { limits } };
  scene.create(quota({ cpu: '500m' }), range, pod('a'));
  expect(refusal(() => scene.create(pod('b'))).message).toContain(
    'requested: cpu=300m, used: cpu=300m',
  );
});

const STEPS = fc.array(
  fc.record({
    act: fc.constantFrom('create', 'create', 'create', 'delete', 'limit'),
    mebibytes: fc.integer({ min: 1, max: 600 }),
    count: fc.integer({ min: 0, max: 6 }),
  }),
  { minLength: 8, maxLength: 25 },
);

it('admits exactly the Pods that fit, and its status is the sum of what exists', async () => {
  await fc.assert(
    fc.property(STEPS, (steps) => {
      const scene = new Scene();
      const [live, most] = [new Map(), { pods: 4, mebibytes: 1000 }];
      const hard = () => ({ pods: String(most.pods), 'requests.memory': `${most.mebibytes}Mi` });
      const total = () => [...live.values()].reduce((sum, size) => sum + size, 0);
      scene.create(quota(hard()));
      steps.forEach(({ act, mebibytes, count }, index) => {
        const [name, victim] = [`p${index}`, [...live.keys()][count]];
        const create = () =>
          scene.create(pod(name, {}, podSpec(requesting({ memory: `${mebibytes}Mi` }))));
        if (act === 'limit') {
          Object.assign(most, { pods: count, mebibytes: 3 * mebibytes });
          scene.patch('ResourceQuota', 'q', { spec: { hard: hard() } });
        } else if (act === 'delete') {
          if (live.delete(victim)) scene.delete('Pod', victim, { gracePeriodSeconds: 0 });
        } else if (live.size < most.pods && total() + mebibytes <= most.mebibytes) {
          create();
          live.set(name, mebibytes);
        } else {
          expect(refusal(create).message).toContain('exceeded quota: q');
        }
        const memory = total() % 1024 === 0 ? `${total() / 1024}Gi` : `${total()}Mi`;
        expect(scene.get('ResourceQuota', 'q').status.used).toEqual({
          pods: String(live.size),
          'requests.memory': total() === 0 ? '0' : memory,
        });
      });
    }),
    { numRuns: 30 },
  );
});
