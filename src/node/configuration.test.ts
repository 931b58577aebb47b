import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expandReferences } from './environment.ts';
import { container, Lab, podOf } from './testing/lab.ts';

const object = (kind, name, rest) => ({ apiVersion: 'v1', kind, metadata: { name }, ...rest });
const SETTINGS = object('ConfigMap', 'settings', { data: { mode: 'fast', 'run.sh': 'echo ran' } });
const LOGIN = object('Secret', 'login', { stringData: { USER: 'démo' } });
const sleeper = (more) => container('sleep infinity', more);

async function inside(spec, podSpec, script) {
  const lab = await Lab.with(SETTINGS, LOGIN, podOf(sleeper(spec), podSpec));
  return lab.out(`kubectl exec p -- sh -c '${script}'`);
}

describe('variables', () => {
  it('come from envFrom first, then from env in order', async () => {
    const envFrom = [
      { configMapRef: { name: 'settings' }, prefix: 'X_' },
      { secretRef: { name: 'login' } },
      { secretRef: { name: 'none', optional: true } },
    ];
    const env = [
      { name: 'EARLY', value: '$(LATE)' },
      { name: 'LATE', value: '$(X_mode)-$(USER)-$$(USER)-$(KUBERNETES_SERVICE_PORT)-$(HOSTNAME)' },
      { name: 'USER', value: 'other' },
    ];
    expect(await inside({ env, envFrom }, {}, 'printenv EARLY LATE USER')).toBe(
      '$(LATE)\nfast-démo-$(USER)-443-$(HOSTNAME)\nother',
    );
  });

  it('give resources in the unit asked for, rounded up', async () => {
    const ref = (name, resource, divisor) => ({
      name,
      valueFrom: { resourceFieldRef: { resource, divisor } },
    });
    const env = [
      ref('A', 'requests.cpu'),
      ref('B', 'requests.cpu', '1m'),
      ref('C', 'limits.memory', '1Gi'),
    ];
    expect(
      await inside({ env, resources: { requests: { cpu: '250m' } } }, {}, 'echo $A $B $C'),
    ).toBe('1 250 64');
  });

  it('name only the API server when links are off', async () => {
    const web = object('Service', 'my-web', { spec: { ports: [{ name: 'a-b', port: 80 }] } });
    const lab = await Lab.with(
      web,
      podOf(sleeper()),
      podOf(sleeper(), { enableServiceLinks: false }, 'q'),
    );
    const count = (pod, prefix) => lab.out(`kubectl exec ${pod} -- env | grep ^${prefix} | wc -l`);
    expect([
      await count('p', 'MY_WEB_'),
      await count('q', 'MY_WEB_'),
      await count('q', 'KUBERNETES_'),
    ]).toEqual(['8', '0', '8']);
  });

  it('cannot grow without end by naming each other', async () => {
    const env = Array.from({ length: 60 }, (_, n) => ({
      name: `V${n}`,
      value: n ? `$(V${n - 1})$(V${n - 1})` : 'xx',
    }));
    const lab = await Lab.with(podOf(sleeper({ env })));
    expect(lab.status().state.waiting.message).toMatch(/^matchbook: .* over the limit/);
  });

  it('leave a text as it was once its dollars are doubled', async () => {
    const text = fc.string({ unit: fc.constantFrom('$', '(', ')', 'A', ' ') });
    const known = new Map([['A', 'value']]);
    await fc.assert(
      fc.property(
        text,
        (plain) => expandReferences(plain.replaceAll('$', '$$$$'), known) === plain,
      ),
    );
  });
});

describe('a volume', () => {
  const mounted = (more = {}) => ({ volumeMounts: [{ name: 'v', mountPath: '/a/v', ...more }] });

  it('projects several sources, with their paths and modes', async () => {
    const sources = [
      { configMap: { name: 'settings', items: [{ key: 'run.sh', path: 'bin/run', mode: 0o755 }] } },
      { secret: { name: 'login' } },
      { configMap: { name: 'none', optional: true } },
      { downwardAPI: { items: [{ path: 'name', fieldRef: { fieldPath: 'metadata.name' } }] } },
    ];
    const volumes = [{ name: 'v', projected: { sources } }];
    expect(
      await inside(mounted(), { volumes }, 'cd /a; echo * v/*; v/bin/run; cat v/USER v/name'),
    ).toBe('v v/USER v/bin v/name\nran\ndémop');
  });

  it('hides what the image has there', async () => {
    const spec = { volumeMounts: [{ name: 'v', mountPath: '/var' }] };
    expect(
      await inside(
        spec,
        { volumes: [{ name: 'v', emptyDir: {} }] },
        'ls -d /var/www 2>/dev/null; touch /var/new; ls /var/new',
      ),
    ).toBe('/var/new');
  });

  it('is shared live through a subPath, and can be read-only for one container', async () => {
    const containers = [
      sleeper(mounted({ subPath: 'inner' })),
      sleeper({ name: 'd', ...mounted({ readOnly: true }) }),
    ];
    const lab = await Lab.with(podOf(containers, { volumes: [{ name: 'v', emptyDir: {} }] }));
    await lab.out(`kubectl exec p -c c -- sh -c 'echo hi > /a/v/f'`);
    expect(await lab.out('kubectl exec p -c d -- cat /a/v/inner/f')).toBe('hi');
    expect((await lab.run('kubectl exec p -c d -- rm /a/v/inner/f')).stderr).toContain(
      'Read-only file system',
    );
  });

  it('keeps its files when its ConfigMap is deleted', async () => {
    const lab = await Lab.with(
      SETTINGS,
      podOf(sleeper(mounted()), { volumes: [{ name: 'v', configMap: { name: 'settings' } }] }),
    );
    expect(
      await lab.out(
        'kubectl delete cm settings >/dev/null; sleep 100; kubectl exec p -- cat /a/v/mode',
      ),
    ).toBe('fast');
    expect(lab.events('FailedMount')).toHaveLength(1);
  });

  it.each([
    [{ secret: { secretName: 'nope' } }, 'secret "nope" not found'],
    [
      { configMap: { name: 'settings', items: [{ key: 'x', path: 'z' }] } },
      'configmap references non-existent config key: x',
    ],
  ])('that cannot be filled leaves the Pod with no address: %j', async (source, cause) => {
    const lab = await Lab.with(
      SETTINGS,
      podOf(sleeper(mounted()), { volumes: [{ name: 'v', ...source }] }),
    );
    expect([lab.pod().status.podIP, ...lab.events('FailedMount')]).toEqual([
      undefined,
      `MountVolume.SetUp failed for volume "v" : ${cause}`,
    ]);
  });

  it('of another kind is an empty folder, with a note', async () => {
    const lab = await Lab.with(
      podOf(sleeper(mounted()), { volumes: [{ name: 'v', nfs: { server: 'a', path: '/' } }] }),
    );
    expect([await lab.out('kubectl exec p -- ls /a/v'), lab.notes]).toEqual([
      '',
      ['fields-not-modelled'],
    ]);
  });
});

it("a container's changes to its image are its own", async () => {
  const lab = await Lab.with(podOf(sleeper()), podOf(sleeper(), {}, 'q'));
  await lab.out('kubectl exec p -- rm /etc/passwd');
  expect((await lab.run('kubectl exec p -- cat /etc/passwd')).exit).toBe(1);
  expect(await lab.out('kubectl exec q -- cat /etc/passwd')).toContain('root');
});
