import { describe, expect, it } from 'vitest';
import { NEVER_READY, pod, podSpec, workload } from '../../testing/manifests.ts';
import { find, reasons, Scene } from '../../testing/scene.ts';

const WEB = { app: 'web' };
const costing = (cost) => ({
  annotations: { 'controller.kubernetes.io/pod-deletion-cost': String(cost) },
});

function victimOf(decisions) {
  const { subject, reason } = decisions.find(({ action }) => action === 'delete');
  return [subject.name, reason];
}

describe('a ReplicaSet', () => {
  it('adopts the Pods that exist, and creates only the shortfall', () => {
    const scene = new Scene();
    scene.create(pod('early', WEB), pod('other', { app: 'db' }));
    scene.create(workload('ReplicaSet', 'web', { replicas: 2 }));
    expect(scene.names('Pod').map((name) => scene.ownerOf('Pod', name))).toEqual([
      'web',
      undefined,
      'web',
    ]);
  });

  it('releases and replaces a relabelled Pod', () => {
    const scene = new Scene();
    scene.create(pod('first', WEB), workload('ReplicaSet', 'web'));
    const decisions = scene.label('first', { app: 'debug' });
    expect(reasons(decisions)).toEqual([
      'released',
      'counted-too-few',
      'created',
      'scheduled',
      'started',
    ]);
    expect(find(decisions, 'released').facts.requirement).toBe('app=web');
    expect(scene.get('Pod', 'first').metadata.ownerReferences).toBeUndefined();
  });

  it('counts a Pod as available only after minReadySeconds', () => {
    const scene = new Scene();
    scene.create(workload('ReplicaSet', 'web', { minReadySeconds: 10 }));
    expect(scene.get('ReplicaSet', 'web').status.availableReplicas).toBeUndefined();
    scene.sleep(10);
    expect(scene.get('ReplicaSet', 'web').status.availableReplicas).toBe(1);
  });

  it('counts the fully labelled Pods again when its template changes', () => {
    const scene = new Scene();
    scene.create(workload('ReplicaSet', 'web', { replicas: 2 }));
    const template = { metadata: { labels: { tier: 'front' } } };
    scene.patch('ReplicaSet', 'web', { spec: { replicas: 3, template } });
    expect(scene.get('ReplicaSet', 'web').status).toMatchObject({
      readyReplicas: 3,
      fullyLabeledReplicas: 1,
    });
  });

  it('merges its tenth and later events, and sends no more than 25', () => {
    const scene = new Scene();
    scene.create(workload('ReplicaSet', 'web', { replicas: 40 }));
    const events = scene.cluster.list('Event', { fieldSelector: 'reason=SuccessfulCreate' });
    expect(events.map(({ count }) => count)).toEqual([...Array(9).fill(1), 16]);
    expect(events[9].message).toMatch(/^\(combined from similar events\): Created pod: web-/);
    scene.sleep(3600);
    expect(scene.list('Event')).toEqual([]);
  });
});

describe('the scale-down order', () => {
  it('takes the unscheduled, the unready and then the cheapest', () => {
    const scene = new Scene();
    scene.create(
      pod('cheap', WEB, podSpec(), costing(-5)),
      pod('dear', WEB, podSpec(), costing(100)),
      pod('plain', WEB),
      pod('unready', WEB, podSpec(NEVER_READY), costing(500)),
      pod('unscheduled', WEB, podSpec({}, { nodeSelector: { disk: 'none' } }), costing(900)),
      workload('ReplicaSet', 'web', { replicas: 5 }),
    );
    expect(
      [4, 3, 2, 1, 0].map((replicas) => victimOf(scene.scale('ReplicaSet', 'web', replicas))),
    ).toEqual([
      ['unscheduled', 'deleted-unscheduled'],
      ['unready', 'deleted-not-ready'],
      ['cheap', 'deleted-cheaper'],
      ['plain', 'deleted-cheaper'],
      ['dear', 'deleted-all'],
    ]);
  });

  it('heeds a change that comes between two scale-downs', () => {
    const scene = new Scene();
    const pods = ['a', 'b', 'c', 'd', 'e'].map((name, cost) =>
      pod(name, WEB, podSpec(), costing(cost)),
    );
    scene.create(...pods, workload('ReplicaSet', 'web', { replicas: 5 }));
    expect(victimOf(scene.scale('ReplicaSet', 'web', 4))[0]).toBe('a');
    scene.patch('Pod', 'e', { metadata: costing(-1) });
    expect(victimOf(scene.scale('ReplicaSet', 'web', 3))[0]).toBe('e');
    scene.cluster.delete('Pod', 'default', 'c');
    expect(victimOf(scene.scale('ReplicaSet', 'web', 1))[0]).toBe('b');
  });

  it.each([
    [{}, 0, 'deleted-ready-later'],
    [NEVER_READY, 0, 'deleted-newer'],
    // 200 and 221 seconds both lie between 2^37 and 2^38 nanoseconds.
    [{}, 200, 'deleted-tie'],
  ])('takes the younger of two Pods with %j, %i seconds on, as %s', (container, wait, reason) => {
    const scene = new Scene();
    scene.create(pod('old', WEB, podSpec(container)));
    scene.sleep(20);
    scene.create(pod('young', WEB, podSpec(container)));
    scene.sleep(wait);
    expect(victimOf(scene.create(workload('ReplicaSet', 'web')))).toEqual(['young', reason]);
  });
});
