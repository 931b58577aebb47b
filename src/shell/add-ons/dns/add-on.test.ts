// What takes a kubelet, and so cannot be recorded.
import { describe, expect, it } from 'vitest';
import { DEFAULT_COREFILE } from '../../../dns/pods/manifests.ts';
import { Shell } from '../../shell.ts';
import { dnsAddOn } from './add-on.ts';

const API_NAME = 'kubernetes.default.svc.cluster.local';
const WITH_HOSTS = DEFAULT_COREFILE.replace(
  'ready',
  'ready\nhosts {\n192.0.2.7 new.test\nfallthrough\n}',
);
const BROKEN = DEFAULT_COREFILE.replace('loadbalance', 'load balance');
const RESTART = 'kubectl delete pods -n kube-system -l k8s-app=kube-dns';

function open() {
  const shell = new Shell({ addOns: [dnsAddOn] });
  const out = async (line) => (await shell.run(line)).stdout;
  return {
    shell,
    out,
    reasons: async (line) => (await shell.run(line)).decisions.map(({ reason }) => reason),
    pods: async () =>
      (await out('kubectl get pods -n kube-system --no-headers'))
        .trimEnd()
        .split('\n')
        .map((row) => row.split(/ +/).slice(1, 4).join(' ')),
    setCorefile(Corefile) {
      shell.cluster.patch('ConfigMap', 'kube-system', 'coredns', 'merge', { data: { Corefile } });
    },
    addPod(name, image, spec = {}) {
      const containers = [{ name: 'app', image }];
      const metadata = { name, namespace: 'default' };
      shell.cluster.create({
        apiVersion: 'v1',
        kind: 'Pod',
        metadata,
        spec: { containers, ...spec },
      });
      shell.cluster.settle();
    },
  };
}

it('starts with two ready Pods at their own addresses, and nothing in the log', async () => {
  const { shell, out, pods } = open();
  expect((await shell.run('true')).decisions).toEqual([]);
  expect(await pods()).toEqual(['1/1 Running 0', '1/1 Running 0']);
  const addresses = await out(
    "kubectl get pods -n kube-system -o jsonpath='{.items[*].status.podIP}'",
  );
  expect(addresses.split(' ').sort()).toEqual(['10.42.0.2', '10.42.0.3']);
});

it("follows a Pod's labels into a headless Service's name, and out again", async () => {
  const { out } = open();
  await out(
    'kubectl create service clusterip web --clusterip=None; kubectl run a --image=x -l app=web',
  );
  const dig = 'sleep 30; dig +short web.default.svc.cluster.local';
  expect((await out(dig)).trim()).toBe(
    await out("kubectl get pod a -o jsonpath='{.status.podIP}'"),
  );
  expect(await out(`kubectl label pod a app- > /dev/null; ${dig}`)).toBe('');
});

it('has no DNS when kube-dns selects no ready Pod', async () => {
  const { shell } = open();
  await shell.run('kubectl set selector service kube-dns -n kube-system k8s-app=other');
  expect(await shell.run(`dig +short ${API_NAME}`)).toMatchObject({
    exit: 9,
    stdout: expect.stringContaining('connection refused'),
  });
});

describe('an edited ConfigMap', () => {
  it('arrives within two minutes, with no restart', async () => {
    const { out, reasons, pods, setCorefile } = open();
    setCorefile(WITH_HOSTS);
    expect(await out('sleep 55; dig +short new.test')).toBe('');
    expect(new Set(await reasons('sleep 65'))).toEqual(
      new Set(['config-arrived', 'corefile-reloaded']),
    );
    expect(await out('dig +short new.test')).toBe('192.0.2.7\n');
    expect(await pods()).toEqual(['1/1 Running 0', '1/1 Running 0']);
  });

  it('is never read without reload', async () => {
    const { out, setCorefile } = open();
    setCorefile(DEFAULT_COREFILE.replace('reload', ''));
    await out('sleep 120');
    setCorefile(WITH_HOSTS);
    expect(await out('sleep 1h; dig +short new.test')).toBe('');
  });

  it('that is broken leaves the old one serving, until the Pods restart', async () => {
    const { shell, out, reasons, pods, setCorefile } = open();
    const error = "/etc/coredns/Corefile:19 - Error during parsing: Unknown directive 'load'";
    setCorefile(BROKEN);
    expect(await reasons('sleep 120')).toContain('corefile-rejected');
    expect(await out(`dig +short ${API_NAME}`)).toBe('10.43.0.1\n');
    expect(await out('kubectl logs -n kube-system deploy/coredns --tail=1')).toContain(error);
    expect(await out('curl -s 10.42.0.2:9153/metrics')).toContain(
      'coredns_reload_failed_total 1\n',
    );

    expect(await reasons(RESTART)).toContain('crashed');
    expect(await reasons('sleep 60')).not.toContain('crashed');
    expect(await pods()).toEqual(['0/1 CrashLoopBackOff 4', '0/1 CrashLoopBackOff 4']);
    expect(await out('kubectl logs -n kube-system -l k8s-app=kube-dns -p')).toBe(
      `${error}\n`.repeat(2),
    );
    expect((await shell.run(`dig ${API_NAME}`)).exit).toBe(9);

    setCorefile(DEFAULT_COREFILE);
    expect(await reasons('sleep 6m')).toContain('recovered');
    expect(await out(`dig +short ${API_NAME}`)).toBe('10.43.0.1\n');
  });

  it('that is broken holds a rollout back, with one old Pod serving', async () => {
    const { out, pods, setCorefile } = open();
    setCorefile(BROKEN);
    await out('kubectl rollout restart -n kube-system deployment/coredns; sleep 40');
    expect((await pods()).filter((row) => row.startsWith('1/1'))).toHaveLength(1);
    expect(await out(`dig +short ${API_NAME}`)).toBe('10.43.0.1\n');
  });

  it.each(['127.0.0.1', '10.43.0.10'])('that forwards to %s stops both Pods', async (address) => {
    const { out, pods, setCorefile } = open();
    setCorefile(DEFAULT_COREFILE.replace('/etc/resolv.conf', address));
    await out('sleep 120');
    expect((await pods()).map((row) => row.slice(0, -2))).toEqual(
      Array(2).fill('0/1 CrashLoopBackOff'),
    );
    expect(await out('kubectl logs -n kube-system deploy/coredns')).toMatch(
      /\[FATAL\] plugin\/loop: Loop .* detected/,
    );
  });

  it('without ready or health fails the probes', async () => {
    const { out, reasons, pods, setCorefile } = open();
    setCorefile(DEFAULT_COREFILE.replace('ready', ''));
    await out('sleep 120');
    expect(await pods()).toEqual(['0/1 Running 0', '0/1 Running 0']);
    setCorefile('.:53 {\nready\nforward . 192.168.0.1\n}');
    expect(await reasons('sleep 140')).toContain('restarted-unhealthy');
    expect(await pods()).toEqual(['1/1 Running 1', '1/1 Running 1']);
  });

  it('that the simulator cannot run is not passed off as a crash', async () => {
    const { out, pods, setCorefile } = open();
    setCorefile(DEFAULT_COREFILE.replace('loop', 'autopath @kubernetes'));
    await out(RESTART);
    expect(await pods()).toEqual(['0/1 NotModelled 0', '0/1 NotModelled 0']);
    setCorefile(DEFAULT_COREFILE);
    await out('sleep 61');
    expect(await pods()).toEqual(['1/1 Running 0', '1/1 Running 0']);
  });

  it('takes over again from coredns -conf', async () => {
    const { shell, out, setCorefile } = open();
    shell.writeFile('Corefile', WITH_HOSTS);
    expect(await out('coredns > /dev/null; sleep 1h; dig +short new.test')).toBe('192.0.2.7\n');
    setCorefile(DEFAULT_COREFILE.replace('30', '20'));
    expect(await out('sleep 120; dig +short new.test')).toBe('');
  });
});

it('a Pod waits for a ConfigMap that is missing', async () => {
  const { shell, out, pods } = open();
  await out(`kubectl delete configmap coredns -n kube-system; ${RESTART}`);
  expect(await pods()).toEqual(['0/1 ContainerCreating 0', '0/1 ContainerCreating 0']);
  shell.writeFile('Corefile', DEFAULT_COREFILE);
  await out('kubectl create configmap coredns -n kube-system --from-file=Corefile; sleep 2');
  expect(await pods()).toEqual(['1/1 Running 0', '1/1 Running 0']);
});

it("the node's file reaches only the Pods that start afterwards", async () => {
  const { shell, out, pods, addPod } = open();
  addPod('old', 'debian');
  shell.writeFile('node-resolv.conf', 'nameserver 127.0.0.53\nsearch corp.example\n');
  addPod('new', 'debian');
  const queries = (pod) => out(`kubectl exec ${pod} -- resolve example.com | grep -c ^A`);
  expect([await queries('old'), await queries('new')]).toEqual(['8\n', '10\n']);
  await out(RESTART);
  expect((await pods())[0]).toContain('CrashLoopBackOff');
});

describe('kubectl exec', () => {
  const { shell, out, addPod } = open();
  const dnsConfig = { options: [{ name: 'ndots', value: '1' }] };
  addPod('debian', 'debian:12', {
    dnsConfig,
    hostAliases: [{ ip: '192.0.2.9', hostnames: ['old.test'] }],
  });
  addPod('alpine', 'nginx:1.27-alpine', { dnsConfig });
  addPod('agent', 'debian', { hostNetwork: true });
  addPod('mended', 'debian', { hostNetwork: true, dnsPolicy: 'ClusterFirstWithHostNet' });

  const env = [
    { name: 'HOST', value: 'api' },
    { name: 'URL', value: 'http://$(HOST)' },
  ];
  addPod('two', 'debian', {
    containers: [{ name: 'app', image: 'debian', env }],
    initContainers: [{ name: 'setup', image: 'debian' }],
  });

  it('names the container that it chose, and prints a plain variable', async () => {
    expect(await shell.run('kubectl exec two -- printenv HOST')).toMatchObject({
      stdout: 'api\n',
      stderr: 'Defaulted container "app" out of: app, setup (init)\n',
    });
  });

  it("prints the Pod's file", async () => {
    expect(await out('kubectl exec -it agent -- cat /etc/resolv.conf')).toBe(
      'nameserver 192.168.0.1\n',
    );
  });

  it.each([
    ['debian -- getent ahosts kubernetes.default', '10.43.0.1 '],
    ['debian -- getent ahosts old.test', '192.0.2.9 '],
    ['mended -- nslookup kubernetes', 'Address: 10.43.0.1\n'],
    ['pod/mended -- dig +search +short kube-dns.kube-system', '10.43.0.10\n'],
    ['mended -- curl -s kube-dns.kube-system:9153/metrics', 'coredns_dns_requests_total{'],
    ['alpine -- cat /etc/os-release', 'ID=alpine\n'],
  ])('%s succeeds', async (line, text) => {
    expect(await shell.run(`kubectl exec ${line}`)).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining(text),
    });
  });

  it.each([
    ['alpine -- getent ahosts kubernetes.default', 2, 'command terminated with exit code 2'],
    [`agent -- nslookup ${API_NAME}`, 1, 'command terminated with exit code 1'],
    ['debian -- dig a..b', 10, 'not a legal name'],
    ['debian -- curl localhost', 2, 'is not modelled'],
    ['debian -- sh', 1, 'matchbook: sh in a container is not modelled'],
    ['two -- printenv URL', 2, 'matchbook: the variable URL is not modelled'],
    ['two -- env', 2, 'Use printenv NAME'],
    ['svc/kubernetes -- cat', 1, "cannot attach to *v1.Service: invalid service 'kubernetes'"],
    ['debian cat', 1, 'is not supported anymore'],
    ['debian -c other -- cat', 1, 'container other is not valid for pod debian'],
    ['nobody -- cat', 1, 'pods "nobody" not found'],
  ])('%s fails', async (line, exit, text) => {
    expect(await shell.run(`kubectl exec ${line}`)).toMatchObject({
      exit,
      stderr: expect.stringContaining(text),
    });
  });

  it('completes its name and its Pods', async () => {
    expect((await shell.complete('kubectl exe')).candidates).toEqual(['exec']);
    expect((await shell.complete('kubectl exec a')).candidates).toEqual(['agent', 'alpine']);
  });
});

describe('kubectl logs', () => {
  const { shell, out, addPod } = open();
  addPod('a', 'debian');

  it.each([
    ['none', 'error: error from server (NotFound): pods "none" not found in namespace "default"\n'],
    ['a -c x', 'error: container x is not valid for pod a\n'],
    ['a x', 'error: container x is not valid for pod a\n'],
    ['a x -c x', 'error: only one of -c or an inline [CONTAINER] arg is allowed\n'],
    [
      'a -l b',
      "error: only a selector (-l) or a POD name is allowed\nSee 'kubectl logs -h' for help and examples\n",
    ],
    [
      '-n kube-system cm/coredns',
      'error: cannot get the logs from *v1.ConfigMap: selector for *v1.ConfigMap not implemented\n',
    ],
  ])('%s fails', async (line, stderr) => {
    expect(await shell.run(`kubectl logs ${line}`)).toMatchObject({ exit: 1, stderr });
  });

  it('chooses the Pod that has been ready for longest', async () => {
    const [first, second] = (await out('kubectl get pods -n kube-system -o name')).split('\n');
    await out(`sleep 5; kubectl delete -n kube-system ${first}; sleep 5`);
    expect((await shell.run('kubectl logs -n kube-system deploy/coredns')).stderr).toBe(
      `Found 2 pods, using ${second}\n`,
    );
  });
});

it.each(['dig', 'getent hosts', 'curl'])('%s takes only so many names', async (program) => {
  expect((await open().shell.run(`${program} ${'a.test '.repeat(101)}`)).stderr).toContain(
    'limit of 100 names',
  );
});

it.each([
  ['resolve', 'give exactly one name'],
  ['resolve --libc bionic a', "--libc is glibc or musl, not 'bionic'"],
  ['resolve --family 5 a', '--family is 4 or 6'],
  ['resolve --resolv-conf none a', 'none: No such file or directory'],
  ['dig +trace a', 'matchbook: dig +trace is not modelled'],
  ['dig a ANY', 'matchbook: dig ANY is not modelled'],
  ['coredns -plugins', 'matchbook: coredns -plugins is not modelled'],
])('%s is refused', async (line, text) => {
  expect(await open().shell.run(line)).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining(text),
  });
});
