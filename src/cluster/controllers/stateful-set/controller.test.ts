import { describe, expect, it } from 'vitest';
import { imagePatch, NEVER_READY, podSpec, workload } from '../../testing/manifests.ts';
import { reasons, Scene } from '../../testing/scene.ts';

function start(spec) {
  const scene = new Scene();
  scene.create(workload('StatefulSet', 'db', { replicas: 3, ...spec }));
  return scene;
}

describe('a StatefulSet', () => {
  it('waits for each Pod before the next, unless it is Parallel', () => {
    const pods = podSpec(NEVER_READY);
    expect(start({ pods }).names('Pod')).toEqual(['db-0']);
    expect(
      start({ pods, podManagementPolicy: 'Parallel', ordinals: { start: 5 } }).names('Pod'),
    ).toEqual(['db-5', 'db-6', 'db-7']);
  });

  it('scales down from the top, one Pod at a time', () => {
    const scene = start();
    scene.scale('StatefulSet', 'db', 1);
    expect(scene.liveNames()).toEqual(['db-0', 'db-1']);
    scene.sleep(30);
    expect(scene.liveNames()).toEqual(['db-0']);
  });

  it('updates from the top down to its partition', () => {
    const scene = start({ updateStrategy: { rollingUpdate: { partition: 1 } } });
    scene.patch('StatefulSet', 'db', imagePatch('new'));
    expect(scene.liveNames()).toEqual(['db-0', 'db-1']);
    scene.sleep(100);
    scene.delete('Pod', 'db-0', { gracePeriodSeconds: 0 });
    expect(scene.list('Pod').map(({ spec }) => spec.containers[0].image)).toEqual([
      'busybox:1.36',
      'new',
      'new',
    ]);
    expect(scene.get('StatefulSet', 'db').status).toMatchObject({
      currentReplicas: 1,
      updatedReplicas: 2,
    });
  });

  it('cannot replace a released Pod while that holds the name', () => {
    const scene = start();
    expect(reasons(scene.label('db-2', { app: 'debug' }))).toEqual([
      'released',
      'name-taken',
      'write-refused',
    ]);
    scene.delete('Pod', 'db-2', { gracePeriodSeconds: 0 });
    scene.sleep(5);
    expect(scene.ownerOf('Pod', 'db-2')).toBe('db');
  });
});
