import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startDaemon, waitFor } from '../sandbox/daemon.ts';
import { programPath } from '../sandbox/install.ts';
import { Client } from './client.ts';
import { KUBERNETES } from './release.ts';

const ETCD = 'http://127.0.0.1:2379';
const ETCD_PEER = 'http://127.0.0.1:2380';
const API_PORT = 6443;
const API_URL = `https://127.0.0.1:${API_PORT}`;
const CONTROLLER_MANAGER_PORT = 10257;

const ETCD_FLAGS = [
  '--data-dir=etcd',
  `--listen-client-urls=${ETCD}`,
  `--advertise-client-urls=${ETCD}`,
  `--listen-peer-urls=${ETCD_PEER}`,
  `--initial-advertise-peer-urls=${ETCD_PEER}`,
  `--initial-cluster=default=${ETCD_PEER}`,
];

const API_SERVER_FLAGS = [
  `--etcd-servers=${ETCD}`,
  '--bind-address=127.0.0.1',
  '--advertise-address=127.0.0.1',
  `--secure-port=${API_PORT}`,
  // A loopback address cannot be an endpoint.
  '--endpoint-reconciler-type=none',
  '--cert-dir=.',
  '--token-auth-file=tokens.csv',
  '--authorization-mode=RBAC',
  '--service-cluster-ip-range=10.43.0.0/16',
  '--service-account-key-file=sa.key',
  '--service-account-signing-key-file=sa.key',
  `--service-account-issuer=${API_URL}`,
  // Only the node lifecycle controller would lift this plugin's taint.
  '--disable-admission-plugins=TaintNodesByCondition',
];

const CLIENT_FLAGS = [
  '--kubeconfig=kubeconfig-default',
  '--leader-elect=false',
  '--kube-api-qps=500',
  '--kube-api-burst=1000',
];

const CONTROLLER_MANAGER_FLAGS = [
  ...CLIENT_FLAGS,
  // The node sends no heartbeats.
  '--controllers=*,-node-lifecycle-controller',
  '--bind-address=127.0.0.1',
  `--secure-port=${CONTROLLER_MANAGER_PORT}`,
  '--cert-dir=.',
  '--authorization-always-allow-paths=/metrics',
  // They are most of the page, which is read many times a second.
  '--disabled-metrics=rest_client_request_duration_seconds,rest_client_request_size_bytes,' +
    'rest_client_response_size_bytes,rest_client_rate_limiter_duration_seconds,' +
    'workqueue_queue_duration_seconds',
];

/** What a program needs to reach the API server on loopback. */
export interface ApiAccess {
  readonly port: number;
  readonly token: string;
  readonly certificate: string;
}

export interface ControlPlane {
  readonly access: ApiAccess;
  readonly api: Client;
  readonly controllerManager: Client;
  /** Writes a kubeconfig whose commands go to the namespace, and returns its path. */
  kubeconfigFor(namespace: string): string;
}

function writeKubeconfig(folder: string, token: string, namespace: string): string {
  const certificate = readFileSync(join(folder, 'apiserver.crt'), 'base64');
  const cluster = { server: API_URL, 'certificate-authority-data': certificate };
  const context = { cluster: 'matchbook', user: 'admin' };
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name: 'matchbook', cluster }],
    users: [{ name: 'admin', user: { token } }],
    contexts: [
      { name: 'matchbook', context: namespace === 'default' ? context : { ...context, namespace } },
    ],
    'current-context': 'matchbook',
  };
  const path = join(folder, `kubeconfig-${namespace}`);
  writeFileSync(path, JSON.stringify(config));
  return path;
}

function writeCredentials(folder: string, token: string): void {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  writeFileSync(join(folder, 'sa.key'), privateKey.export({ type: 'sec1', format: 'pem' }));
  writeFileSync(join(folder, 'tokens.csv'), `${token},admin,admin,system:masters\n`);
}

/** The garbage collector starts last. It is at work once an object with no owner disappears. */
async function waitForGarbageCollector(api: Client): Promise<void> {
  const path = '/api/v1/namespaces/kube-system/configmaps';
  const name = 'garbage-collector-probe';
  const owner = { apiVersion: 'v1', kind: 'ConfigMap', name: 'gone', uid: randomUUID() };
  await api.send('POST', path, { metadata: { name, ownerReferences: [owner] } });
  await waitFor('the garbage collector', async () => {
    if ((await api.send('GET', path)).includes(name)) throw new Error(`${name} is still there`);
  });
}

/** Starts etcd, the API server, the scheduler and the controller manager. Needs a sandbox. */
export async function startControlPlane(folder: string): Promise<ControlPlane> {
  const token = randomUUID();
  const kubeconfigFor = (namespace: string): string => writeKubeconfig(folder, token, namespace);
  const start = (program: string, flags: readonly string[]): void =>
    startDaemon(programPath(KUBERNETES, program), flags, folder);
  const certificate = (name: string): string => readFileSync(join(folder, `${name}.crt`), 'utf8');

  writeCredentials(folder, token);
  start('etcd', ETCD_FLAGS);
  start('kube-apiserver', API_SERVER_FLAGS);
  const api = await waitFor('the API server', async () => {
    const client = new Client(API_PORT, certificate('apiserver'), token);
    await client.send('GET', '/readyz');
    return client;
  });

  kubeconfigFor('default');
  start('kube-scheduler', [...CLIENT_FLAGS, '--secure-port=0']);
  start('kube-controller-manager', CONTROLLER_MANAGER_FLAGS);
  await waitForGarbageCollector(api);
  const controllerManager = new Client(
    CONTROLLER_MANAGER_PORT,
    certificate('kube-controller-manager'),
  );
  const access = { port: API_PORT, token, certificate: certificate('apiserver') };
  return { access, api, controllerManager, kubeconfigFor };
}
