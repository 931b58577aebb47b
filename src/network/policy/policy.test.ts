// No plugin here enforces a policy, so these cases are model-labelled from the specification.

import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import '../../cluster/testing/whole-kinds.ts';
import { Shell } from '../../shell/shell.ts';
import { ALL_ADD_ONS } from '../../shell/add-ons/all.ts';
import { isAllowed, judge } from '../../cluster/policy/rules.ts';

const NAMES = ['x/a', 'x/b', 'y/a', 'y/b'];
const PORTS = [
  { name: 'web', containerPort: 80 },
  { name: 'admin', containerPort: 81 },
  { name: 'web-udp', containerPort: 80, protocol: 'UDP' },
];
const object = (kind, name, namespace, rest) => ({
  apiVersion: 'v1',
  kind,
  metadata: { name, namespace },
  ...rest,
});
const policy = (spec, name = 'p', namespace = 'x') => ({
  ...object('NetworkPolicy', name, namespace, { spec }),
  apiVersion: 'networking.k8s.io/v1',
});
const pods = (name) => ({ podSelector: { matchLabels: { pod: name } } });
const spaces = (name) => ({
  namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': name } },
});
const into = (...ingress) => policy({ ...pods('a'), ingress });
const outOf = (...egress) => policy({ ...pods('a'), policyTypes: ['Egress'], egress });

/** Two Pods in each of two namespaces, which all listen on every port of `PORTS`. */
async function world(options = {}) {
  const shell = new Shell(options);
  for (const name of ['x', 'y']) shell.cluster.create(object('Namespace', name));
  for (const [namespace, name] of NAMES.map((both) => both.split('/'))) {
    const containers = [{ name: 'c', image: 'example.com/app', ports: PORTS }];
    const pod = object('Pod', name, namespace, { spec: { containers, nodeName: 'node-1' } });
    shell.cluster.create({ ...pod, metadata: { ...pod.metadata, labels: { pod: name } } });
  }
  await shell.pass();
  const hostOf = (both) => shell.kubelets.hostOf(shell.cluster.get('Pod', ...both.split('/')));
  const reaches = (from, to, port = 80, protocol = 'TCP') =>
    shell.network.connect(hostOf(from), { address: hostOf(to).address, port, protocol }).outcome ===
    'connected';
  const blocked = (...port) =>
    NAMES.flatMap((from) =>
      NAMES.filter((to) => !reaches(from, to, ...port)).map((to) => `${from}>${to}`),
    ).join(' ');
  return { shell, hostOf, reaches, blocked };
}

describe('the connections that are blocked', () => {
  it.each([
    ['no policy', [], ''],
    ['a selector with a typo', [policy(pods('A'))], ''],
    ['no rules', [policy(pods('a'))], 'x/b>x/a y/a>x/a y/b>x/a'],
    ['an empty rule', [into({})], ''],
    ['an empty list of peers', [into({ from: [] })], ''],
    [
      'every Pod, which means those of its namespace',
      [into({ from: [{ podSelector: {} }] })],
      'y/a>x/a y/b>x/a',
    ],
    ['every namespace', [into({ from: [{ namespaceSelector: {} }] })], ''],
    [
      'both selectors in one peer',
      [into({ from: [{ ...spaces('y'), ...pods('b') }] })],
      'x/b>x/a y/a>x/a',
    ],
    ['the same in two peers', [into({ from: [spaces('y'), pods('b')] })], ''],
    [
      'two policies, which add up',
      [policy(pods('a'), 'deny'), into({ from: [spaces('y')] })],
      'x/b>x/a',
    ],
    ['egress alone, which leaves ingress open', [outOf({ to: [spaces('y')] })], 'x/a>x/b'],
    [
      'egress with no policyTypes, which isolates ingress too',
      [policy({ ...pods('a'), egress: [{}] })],
      'x/b>x/a y/a>x/a y/b>x/a',
    ],
    [
      'an empty list of egress rules with no policyTypes',
      [policy({ ...pods('a'), ingress: [{}], egress: [] })],
      '',
    ],
    [
      'rules of a type that is not listed',
      [
        policy({
          ...pods('a'),
          policyTypes: ['Ingress'],
          ingress: [{}],
          egress: [{ to: [pods('b')] }],
        }),
      ],
      '',
    ],
    [
      'one end that allows and one that does not',
      [outOf({}), policy(pods('b'), 'in')],
      'x/a>x/b y/a>x/b y/b>x/b',
    ],
  ])('with %s', async (_, policies, expected) => {
    const { shell, blocked } = await world();
    for (const one of policies) shell.cluster.create(one);
    expect(blocked()).toBe(expected);
  });
});

it.each([
  [{ port: 80 }, [true, false, false]],
  [{ port: 80, protocol: 'UDP' }, [false, false, true]],
  [{ protocol: 'TCP' }, [true, true, false]],
  [{ port: 70, endPort: 80 }, [true, false, false]],
  [{ port: 'admin' }, [false, true, false]],
  [{ port: 'web-udp' }, [false, false, false]],
  [{ port: 'nowhere' }, [false, false, false]],
])(
  'the port %j opens %j of TCP 80, TCP 81 and UDP 80, in either direction',
  async (port, expected) => {
    for (const [rule, from, to] of [
      [into, 'x/b', 'x/a'],
      [outOf, 'x/a', 'y/b'],
    ]) {
      const { shell, reaches } = await world();
      shell.cluster.create(rule({ ports: [port] }));
      expect([reaches(from, to, 80), reaches(from, to, 81), reaches(from, to, 80, 'UDP')]).toEqual(
        expected,
      );
    }
  },
);

it('an ipBlock takes an address, unless it is excepted', async () => {
  const { shell, hostOf, blocked } = await world();
  shell.cluster.create(
    into({
      from: [{ ipBlock: { cidr: '10.42.0.0/16', except: [`${hostOf('y/b').address}/32`] } }],
    }),
  );
  expect(blocked()).toBe('y/b>x/a');
});

it('a change of labels, or the end of the policy, counts at once', async () => {
  const { shell, reaches } = await world();
  shell.cluster.create(into({ from: [{ namespaceSelector: { matchLabels: { team: 'a' } } }] }));
  expect(reaches('y/a', 'x/a')).toBe(false);
  await shell.run('kubectl label ns y team=a');
  expect([reaches('y/a', 'x/a'), reaches('x/b', 'x/a')]).toEqual([true, false]);
  await shell.run('kubectl -n x delete netpol p');
  expect(reaches('x/b', 'x/a')).toBe(true);
});

it("a Pod's own node gets in, and another node does not", async () => {
  const { shell, hostOf } = await world({ nodes: 2 });
  shell.cluster.create(policy(pods('a')));
  const target = { address: hostOf('x/a').address, port: 80 };
  const from = (node) => shell.network.connect(shell.network.hostOfNode(node), target).outcome;
  expect([from('node-1'), from('node-2')]).toEqual(['connected', 'dropped']);
});

it('the hops name the rule that allowed a connection, or the policies that isolated it', async () => {
  const { shell, reaches } = await world();
  shell.cluster.create(policy(pods('a'), 'deny'));
  shell.cluster.create(into({ from: [pods('none')] }, { from: [pods('b')] }));
  reaches('x/b', 'x/a');
  reaches('y/b', 'x/a');
  expect(
    shell.network.takeConnections().map(({ hops }) => hops.find(({ kind }) => kind === 'policy')),
  ).toMatchObject([
    { reason: 'ingress-allowed', facts: { policy: 'p', rule: 2 } },
    { reason: 'ingress-denied', facts: { policies: 'deny, p' } },
  ]);
});

it.each([[[]], [ALL_ADD_ONS]])(
  'an egress policy cuts off DNS until it lets it through (%#)',
  async (addOns) => {
    const shell = new Shell({ addOns });
    await shell.run('kubectl run a --image=busybox:1.36 -l pod=a -- sleep infinity');
    const resolves = async (...egress) => {
      await shell.run('kubectl delete netpol --all');
      shell.cluster.create(
        policy({ podSelector: {}, policyTypes: ['Egress'], egress }, 'p', 'default'),
      );
      const ask = async (server) =>
        (await shell.run(`kubectl exec a -- nslookup example.com. ${server}`)).exit === 0;
      return [await ask(''), await ask('8.8.8.8')];
    };
    const dnsPods = {
      ...spaces('kube-system'),
      podSelector: { matchLabels: { 'k8s-app': 'kube-dns' } },
    };
    expect(await resolves()).toEqual([false, false]);
    expect(await resolves({ ports: [{ port: 53 }] })).toEqual([false, false]);
    expect(await resolves({ to: [dnsPods], ports: [{ port: 53, protocol: 'UDP' }] })).toEqual([
      true,
      false,
    ]);
    expect(await resolves({ ports: [{ port: 53, protocol: 'UDP' }] })).toEqual([true, true]);
    // An ipBlock sees the Pod behind the Service.
    expect(await resolves({ to: [{ ipBlock: { cidr: '10.42.0.0/16' } }] })).toEqual([true, false]);
    expect(await resolves({ to: [{ ipBlock: { cidr: '10.43.0.0/16' } }] })).toEqual([false, false]);

    const { connections, policyEffect } = await shell.run('kubectl exec a -- wget -qO- web');
    expect(policyEffect).toBe('dropped');
    expect(connections[0].hops).toMatchObject([
      { reason: 'name-unanswered' },
      { reason: 'lookup-denied', facts: { pod: 'a', policies: 'p', port: 53 } },
    ]);
  },
);

it('a command that writes policies has one note, and one that changes none has no note', async () => {
  const text = ['p', 'q']
    .map((name) => JSON.stringify(policy({}, name, 'default')))
    .join('\n---\n');
  const shell = new Shell({ files: { 'p.yaml': text } });
  const notesOf = async (line) => (await shell.run(line)).notes.map(({ reason }) => reason);
  expect(await notesOf('kubectl apply -f p.yaml')).toEqual(['policy-by-specification']);
  expect(await notesOf('kubectl label netpol p a=b')).toEqual(['policy-by-specification']);
  expect(await notesOf('kubectl get netpol')).toEqual([]);
});

it('once a Pod is isolated, another policy never takes a connection away', async () => {
  const labels = fc.dictionary(fc.constantFrom('a', 'b'), fc.constantFrom('1', '2'));
  const selector = labels.map((matchLabels) => ({ matchLabels }));
  const peer = fc.record(
    { podSelector: selector, namespaceSelector: selector },
    { requiredKeys: ['podSelector'] },
  );
  const port = fc.record({ port: fc.constantFrom(80, 81), protocol: fc.constant('TCP') });
  const rule = fc.record({
    from: fc.array(peer, { maxLength: 2 }),
    ports: fc.array(port, { maxLength: 2 }),
  });
  const policies = fc.array(
    fc
      .record({ podSelector: selector, ingress: fc.array(rule, { maxLength: 2 }) })
      .map((spec) => policy({ ...spec, policyTypes: ['Ingress'] })),
    { maxLength: 3 },
  );
  const party = fc
    .record({ namespace: fc.constantFrom('x', 'y'), labels, namespaceLabels: labels })
    .map((pod) => ({ address: '10.42.0.9', pod: { ...pod, name: 'a', ports: [] } }));
  await fc.assert(
    fc.property(party, party, policies, policies, (client, server, first, more) => {
      const flow = { client, server, port: 80, protocol: 'TCP' };
      fc.pre(judge('Ingress', flow, first).allowedBy !== undefined);
      return isAllowed(judge('Ingress', flow, [...more, ...first]));
    }),
  );
});
