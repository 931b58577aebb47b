// Random changes to the Pods behind a Service and in a StatefulSet, and all that comes of them.

import * as fc from 'fast-check';
import { ApiError } from '../api-error.ts';
import { NEVER_READY, pod, podSpec, service, workload } from './manifests.ts';
import { claimSpec } from './storage.ts';

const WEB = { app: 'web' };
const http = (containerPort) => ({ ports: [{ name: 'http', containerPort }] });
const CONTAINERS = [{}, http(8080), http(9090), NEVER_READY, { command: ['true'] }];
const SERVICE_SPECS = [
  { ports: [{ port: 80 }] },
  { ports: [{ port: 80, targetPort: 'http' }] },
  {
    ports: [
      { name: 'a', port: 80, targetPort: 'http' },
      { name: 'b', port: 81 },
    ],
  },
  { publishNotReadyAddresses: true },
  { publishNotReadyAddresses: null },
  { selector: { ...WEB, tier: 'x' } },
  { selector: { ...WEB, tier: null } },
  { selector: null },
];
const SET_SPECS = [
  { minReadySeconds: 3 },
  { ordinals: { start: 1 } },
  { updateStrategy: { type: 'RollingUpdate', rollingUpdate: { partition: 2 } } },
  { updateStrategy: { type: 'OnDelete', rollingUpdate: null } },
  { revisionHistoryLimit: 0 },
  { persistentVolumeClaimRetentionPolicy: { whenScaled: 'Delete', whenDeleted: 'Delete' } },
];
const METADATA = [
  { labels: { app: 'other' } },
  { labels: WEB },
  { labels: { tier: 'x' } },
  { labels: { 'statefulset.kubernetes.io/pod-name': null } },
  { labels: { 'controller-revision-hash': 'other' } },
  { ownerReferences: null },
  { finalizers: ['example.com/hold'] },
  { finalizers: null },
];
const KINDS = ['EndpointSlice', 'Endpoints', 'PersistentVolumeClaim', 'ControllerRevision'];
const OWNERS = ['Service', 'StatefulSet'];

const among = (items, number) => items[number % items.length];
const podsWith = (number) =>
  podSpec(among(CONTAINERS, number), { terminationGracePeriodSeconds: 2 });

function statefulSet(number) {
  return workload('StatefulSet', 'db', {
    labels: WEB,
    pods: podsWith(0),
    replicas: 4,
    serviceName: 'web',
    podManagementPolicy: number % 3 === 0 ? 'Parallel' : 'OrderedReady',
    ...(number % 2 === 0 && {
      volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claimSpec() }],
    }),
  });
}

/** Each act takes two numbers: `which` picks among the objects that exist, and `how` a change. */
function actsOn(cluster, replicas) {
  const nameOf = (kind, which) =>
    among(cluster.list(kind, { namespace: 'default' }), which)?.metadata.name ?? 'none';
  const patch = (kind, which, body) =>
    cluster.patch(kind, 'default', nameOf(kind, which), 'merge', body);
  const remove = (kind, which, options) =>
    cluster.delete(kind, 'default', nameOf(kind, which), options);
  const workloadKind = (which) => among(['Deployment', 'StatefulSet'], which);
  return {
    scale: (which, how) => {
      const kind = workloadKind(which);
      patch(kind, 0, { spec: { replicas: how % (kind === 'Deployment' ? 2 * replicas : 7) } });
    },
    roll: (which, how) =>
      patch(workloadKind(which), 0, { spec: { template: { spec: podsWith(how) } } }),
    editService: (which, how) => patch('Service', which, { spec: among(SERVICE_SPECS, how) }),
    editSet: (which, how) => patch('StatefulSet', which, { spec: among(SET_SPECS, how) }),
    editPod: (which, how) => patch('Pod', which, { metadata: among(METADATA, how) }),
    editOther: (which, how) =>
      patch(among([...KINDS, ...OWNERS], which), which >> 3, { metadata: among(METADATA, how) }),
    editSlice: (which, how) =>
      patch('EndpointSlice', which, {
        endpoints: how % 2 === 0 ? null : [{ addresses: ['10.0.0.1'] }],
      }),
    editNode: (which, how) =>
      cluster.patch('Node', undefined, among(['node-1', 'node-2'], which), 'merge', {
        metadata: { labels: { 'topology.kubernetes.io/zone': `zone-${how % 3}` } },
      }),
    deletePod: (which, how) => remove('Pod', which, how % 2 === 0 ? {} : { gracePeriodSeconds: 0 }),
    deleteOther: (which, how) => remove(among(KINDS, how), which),
    deleteOwner: (which, how) =>
      remove(among(OWNERS, which), 0, {
        propagationPolicy: among(['Orphan', 'Foreground', 'Background'], how),
      }),
    createOwner: (which, how) =>
      cluster.create(which % 2 === 0 ? service('web', WEB) : statefulSet(how)),
    createPod: (which, how) => {
      const spec = { ...podsWith(how), restartPolicy: 'Never' };
      if (how % 7 === 0) spec.nodeSelector = { disk: 'none' };
      cluster.create(pod(among(['stray', 'db-01', 'db-5', 'db-9'], which), WEB, spec));
    },
  };
}

const number = fc.noBias(fc.nat(9999));

export const churn = fc.record({
  variant: number,
  steps: fc.array(
    fc.record({
      act: fc.constantFrom(...Object.keys(actsOn()), 'editPod', 'deletePod', 'createOwner'),
      which: number,
      how: number,
      seconds: fc.constantFrom(undefined, 0, 0, 2, 20),
    }),
    { minLength: 12, maxLength: 24 },
  ),
});

/** Gives every write, decision and refusal as text, with the time and the work done by then. */
export function historyOf(shell, { variant, steps }, replicas) {
  const { cluster } = shell;
  const history = [];
  const note = (entry) => history.push(JSON.stringify([cluster.now, cluster.work, entry]));
  const pass = (seconds) => {
    shell.passLoaded(seconds * 1000);
    note(cluster.takeDecisions());
  };
  cluster.watch(({ before, after }) => note(after ?? before.metadata.uid));

  const strategy = {
    rollingUpdate: { maxSurge: 1 + Math.floor(replicas / 20), maxUnavailable: 0 },
  };
  cluster.create(service('web', WEB, among(SERVICE_SPECS.slice(0, 4), variant >> 4)));
  cluster.create(workload('Deployment', 'web', { replicas, strategy, pods: podsWith(1) }));
  cluster.create(statefulSet(variant));
  pass(0);

  const acts = actsOn(cluster, replicas);
  for (const { act, which, how, seconds } of steps) {
    try {
      acts[act](which, how);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      note(error.message);
    }
    if (seconds !== undefined) pass(seconds);
  }
  pass(30);
  return history;
}
