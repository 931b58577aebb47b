import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NEVER_READY, pod, podSpec, workload } from '../testing/manifests.ts';
import { find, reasons, Scene } from '../testing/scene.ts';
import { evictionApi } from './eviction.ts';

const WEB = { app: 'web' };

function budget(spec, name = 'web') {
  const whole = { selector: { matchLabels: WEB }, ...spec };
  return { apiVersion: 'policy/v1', kind: 'PodDisruptionBudget', metadata: { name }, spec: whole };
}

function sceneOf(replicas, ...others) {
  const scene = new Scene();
  scene.create(workload('Deployment', 'web', { replicas }), ...others);
  scene.sleep(3);
  return scene;
}

/** Expected, healthy, desired and allowed. */
function counts(scene, name = 'web') {
  const { status } = scene.get('PodDisruptionBudget', name);
  return [
    status.expectedPods,
    status.currentHealthy,
    status.desiredHealthy,
    status.disruptionsAllowed,
  ];
}

function evict(scene, name, options = {}) {
  const refusal = scene.cluster.start(evictionApi)(scene.get('Pod', name), options);
  return { code: refusal?.code, reason: scene.settle()[0]?.reason };
}

describe("a budget's status", () => {
  it.each([
    [{ minAvailable: 2 }, [4, 4, 2, 2]],
    [{ minAvailable: '50%' }, [3, 4, 2, 2]],
    [{ maxUnavailable: '34%' }, [3, 4, 1, 3]],
    [{ maxUnavailable: 0 }, [3, 4, 3, 1]],
    [{ maxUnavailable: 9 }, [3, 4, 0, 4]],
    [{ minAvailable: 9 }, [4, 4, 9, 0]],
    [{}, [0, 4, 0, 0]],
    [{ minAvailable: 1, selector: {} }, [5, 5, 1, 4]],
    [{ minAvailable: 1, selector: undefined }, [0, 0, 1, 0]],
    [{ maxUnavailable: 1, selector: { matchLabels: { app: 'db' } } }, [0, 1, 0, 0]],
  ])('for %j beside three replicas, a stray and another Pod is %j', (spec, wanted) => {
    const scene = sceneOf(3, pod('stray', WEB), pod('db', { app: 'db' }), budget(spec));
    expect(counts(scene)).toEqual(wanted);
  });

  it('follows labels and owners, in every budget', () => {
    const scene = sceneOf(
      2,
      pod('stray', {}),
      budget({ maxUnavailable: 1 }),
      budget({ minAvailable: 2 }, 'b'),
    );
    const counted = find(scene.label('stray', WEB), 'budget-counted-by-owners');
    expect(counted.facts).toMatchObject({
      selector: 'app=web',
      healthy: 3,
      expected: 2,
      allowed: 2,
    });
    expect(counts(scene, 'b')).toEqual([3, 3, 2, 1]);
    scene.scale('Deployment', 'web', 4);
    expect(counts(scene)).toEqual([4, 5, 3, 2]);
    scene.label('stray', { app: null });
    expect(counts(scene, 'b')).toEqual([4, 4, 2, 2]);
  });

  it('counts a Deployment once while it has two ReplicaSets', () => {
    const scene = sceneOf(4, budget({ maxUnavailable: 1 }));
    scene.patch('Deployment', 'web', { spec: { template: { spec: podSpec(NEVER_READY) } } });
    expect(counts(scene)).toEqual([4, 3, 3, 0]);
  });

  it('fails safe when an owner has no size', () => {
    const scene = new Scene();
    scene.create(workload('DaemonSet', 'web'));
    expect(reasons(scene.create(budget({ maxUnavailable: 1 })))).toEqual(['budget-cannot-count']);
    expect(scene.get('PodDisruptionBudget', 'web').status.conditions).toMatchObject([
      { reason: 'SyncFailed', message: 'daemonsets.apps does not implement the scale subresource' },
    ]);
    expect(evict(scene, scene.liveNames()[0])).toEqual({ code: 429, reason: 'eviction-uncounted' });
  });
});

describe('an eviction', () => {
  const sick = pod('sick', WEB, podSpec(NEVER_READY));
  const pending = pod('sick', WEB, podSpec({ image: 'nginx:none' }));

  it.each([
    [sick, { minAvailable: 2 }, undefined, 'evicted-unready'],
    [sick, { minAvailable: 3 }, 429, 'eviction-refused-unready'],
    [
      sick,
      { minAvailable: 3, unhealthyPodEvictionPolicy: 'AlwaysAllow' },
      undefined,
      'evicted-always-allowed',
    ],
    [pending, { minAvailable: 3 }, undefined, 'evicted-not-running'],
    [
      pod('sick', WEB),
      { minAvailable: 3, unhealthyPodEvictionPolicy: 'AlwaysAllow' },
      429,
      'eviction-refused',
    ],
    [pod('sick', WEB), {}, 429, 'eviction-none-allowed'],
    [pod('sick', {}), { minAvailable: 3 }, undefined, 'evicted-no-budget'],
  ])('case %# is judged by the Pod and its budget', (victim, spec, code, reason) => {
    const scene = sceneOf(2, victim, budget(spec));
    expect(evict(scene, 'sick')).toEqual({ code, reason });
    expect(scene.liveNames().includes('sick')).toBe(code !== undefined);
  });

  it('is refused under two budgets, however generous', () => {
    const scene = sceneOf(
      2,
      budget({ minAvailable: 0 }),
      budget({ minAvailable: 0, selector: {} }, 'all'),
    );
    expect(evict(scene, scene.liveNames()[0])).toEqual({
      code: 500,
      reason: 'eviction-two-budgets',
    });
  });

  it('marks the Pod for as long as it terminates, and changes nothing in a dry run', () => {
    const scene = sceneOf(2, budget({ minAvailable: 1 }));
    const [name] = scene.liveNames();
    const { revision } = scene.cluster;
    expect(evict(scene, name, { dryRun: true })).toEqual({});
    expect(scene.cluster.revision).toBe(revision);
    evict(scene, name);
    scene.sleep(10);
    expect(scene.get('Pod', name).status.conditions).toContainEqual(
      expect.objectContaining({ type: 'DisruptionTarget', reason: 'EvictionByEvictionAPI' }),
    );
  });

  it('never takes a budget below its minimum, even in a burst', async () => {
    const amount = fc.oneof(
      fc.nat(5),
      fc.nat(100).map((share) => `${share}%`),
    );
    const burst = fc.record({ victims: fc.array(fc.nat(), { maxLength: 6 }), pause: fc.nat(40) });
    const cases = fc.record({
      replicas: fc.integer({ min: 1, max: 5 }),
      extras: fc.subarray([pod('stray', WEB), sick]),
      field: fc.constantFrom('minAvailable', 'maxUnavailable'),
      amount,
      policy: fc.constantFrom('AlwaysAllow', 'IfHealthyBudget'),
      bursts: fc.array(burst, { minLength: 1, maxLength: 4 }),
    });
    const outcomes = new Set();
    const property = fc.property(
      cases,
      ({ replicas, extras, field, amount: size, policy, bursts }) => {
        const scene = sceneOf(
          replicas,
          ...extras,
          budget({ [field]: size, unhealthyPodEvictionPolicy: policy }),
        );
        const share =
          typeof size === 'number' ? size : Math.ceil((Number.parseInt(size, 10) * replicas) / 100);
        const minimum = field === 'minAvailable' ? share : replicas - share;
        const ready = () =>
          scene.livePods().filter(({ status }) => status.containerStatuses?.[0].ready).length;
        const request = scene.cluster.start(evictionApi);
        for (const { victims, pause } of bursts) {
          for (const victim of victims) {
            const [pods, before] = [scene.list('Pod'), ready()];
            outcomes.add(request(pods[victim % pods.length])?.code);
            expect(ready()).toBeGreaterThanOrEqual(Math.min(before, minimum));
          }
          scene.sleep(pause);
        }
      },
    );
    await fc.assert(property, { numRuns: 100 });
    expect(outcomes).toEqual(new Set([undefined, 429]));
  });
});
