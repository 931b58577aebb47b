import { describe, expect, it } from 'vitest';
import { NEVER_READY, pod, podSpec, service, workload } from '../../testing/manifests.ts';
import { find, reasons, Scene } from '../../testing/scene.ts';

const WEB = { app: 'web' };
const namesIn = ({ endpoints }) => (endpoints ?? []).map(({ targetRef }) => targetRef.name);

describe('the slices of a Service', () => {
  it.each([
    [
      false,
      { leaving: [false, true, true], ready: [true, true, false], unready: [false, false, false] },
    ],
    [
      true,
      { leaving: [true, true, true], ready: [true, true, false], unready: [true, false, false] },
    ],
  ])(
    'give ready, serving and terminating with publishNotReadyAddresses %s',
    (publishNotReadyAddresses, expected) => {
      const scene = new Scene();
      scene.create(
        pod('leaving', WEB),
        pod('ready', WEB),
        pod('unready', WEB, podSpec(NEVER_READY)),
        service('web', WEB, { publishNotReadyAddresses }),
      );
      scene.delete('Pod', 'leaving');
      const { endpoints } = scene.list('EndpointSlice')[0];
      expect(
        Object.fromEntries(
          endpoints.map(({ targetRef, conditions }) => [targetRef.name, Object.values(conditions)]),
        ),
      ).toEqual(expected);
    },
  );

  it('hold 100 endpoints each, and shrink to one placeholder', () => {
    const scene = new Scene();
    scene.create(workload('ReplicaSet', 'web', { replicas: 205 }), service('web', WEB));
    const sizes = scene.list('EndpointSlice').map((slice) => namesIn(slice).length);
    expect(sizes.sort((left, right) => left - right)).toEqual([5, 100, 100]);
    const decisions = scene.patch('Service', 'web', { spec: { selector: { app: 'typo' } } });
    expect(scene.list('EndpointSlice')).toMatchObject([{ endpoints: null, ports: null }]);
    expect(find(decisions, 'selects-nothing').facts.selector).toBe('app=typo');
  });

  it('are split by what a named port comes to', () => {
    const scene = new Scene();
    const listening = (name, containerPort) =>
      pod(name, WEB, podSpec({ ports: [{ name: 'http', containerPort }] }));
    scene.create(
      listening('old', 8080),
      listening('new', 9090),
      pod('none', WEB),
      service('web', WEB, { ports: [{ port: 80, targetPort: 'http' }] }),
    );
    const ports = scene
      .list('EndpointSlice')
      .map((slice) => [namesIn(slice), slice.ports?.[0].port]);
    expect(Object.fromEntries(ports)).toEqual({ old: 8080, new: 9090, none: undefined });
    expect(scene.get('Endpoints', 'web').subsets).toHaveLength(2);
  });

  it('find a named port on a sidecar', () => {
    const scene = new Scene();
    const spec = podSpec();
    const ports = [{ name: 'http', containerPort: 9443 }];
    const sidecar = { ...spec.containers[0], name: 'proxy', restartPolicy: 'Always', ports };
    scene.create(
      pod('p', WEB, { ...spec, initContainers: [sidecar] }),
      service('web', WEB, { ports: [{ port: 80, targetPort: 'http' }] }),
    );
    expect(scene.list('EndpointSlice')).toMatchObject([{ ports: [{ port: 9443 }] }]);
  });

  it('come back when deleted', () => {
    const scene = new Scene();
    scene.create(pod('p', WEB), service('web', WEB));
    scene.delete('EndpointSlice', scene.names('EndpointSlice')[0]);
    expect(scene.list('EndpointSlice').map(namesIn)).toEqual([['p']]);
  });

  it('freeze when the selector goes, beside a mirror of the old Endpoints', () => {
    const scene = new Scene();
    scene.create(pod('p', WEB), service('web', WEB));
    expect(reasons(scene.patch('Service', 'web', { spec: { selector: null } }))).toEqual([
      'slices-frozen',
      'mirrored',
    ]);
    scene.label('p', { app: 'gone' });
    expect(scene.list('EndpointSlice').map(namesIn)).toEqual([['p'], ['p']]);
    scene.delete('Service', 'web');
    expect([...scene.names('EndpointSlice'), ...scene.names('Endpoints')]).toEqual([]);
  });
});
