// Conditions and events are held to a real cluster by conformance/cases/autoscalers.
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { workload } from '../testing/manifests.ts';
import { reasons, refusal, Scene } from '../testing/scene.ts';

function autoscaler(spec, apiVersion = 'autoscaling/v2') {
  const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' };
  return {
    apiVersion,
    kind: 'HorizontalPodAutoscaler',
    metadata: { name: 'web' },
    spec: { scaleTargetRef, ...spec },
  };
}

it('moves a count to its nearest bound within a period, unless it is zero', async () => {
  const isBounded = (count, minReplicas, span) => {
    const maxReplicas = minReplicas + span;
    const scene = new Scene();
    scene.create(workload('Deployment', 'web'), autoscaler({ minReplicas, maxReplicas }));
    expect(scene.noted()).toContain('no-metrics');
    scene.scale('Deployment', 'web', count);
    const wanted = count && Math.min(Math.max(count, minReplicas), maxReplicas);
    expect(reasons(scene.sleep(15)).includes('scaled-into-bounds')).toBe(wanted !== count);
    expect(scene.get('Deployment', 'web').spec.replicas).toBe(wanted);
  };
  await fc.assert(fc.property(fc.nat(5), fc.integer({ min: 1, max: 3 }), fc.nat(1), isBounded), {
    seed: 1,
    numRuns: 20,
  });
});

it('does not lose a behavior to an update in version 1', () => {
  const scene = new Scene();
  scene.create(autoscaler({ maxReplicas: 2, behavior: {} }));
  const update = () => scene.cluster.update(autoscaler({ maxReplicas: 3 }, 'autoscaling/v1'));
  expect(refusal(update).reason).toBe('NotModelled');
});
