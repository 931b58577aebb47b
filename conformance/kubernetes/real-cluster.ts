import { mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Bash } from '../sandbox/bash.ts';
import { waitFor } from '../sandbox/daemon.ts';
import { programPath } from '../sandbox/install.ts';
import { TEXT_TOOLS } from '../sandbox/text-tools.ts';
import { startControlPlane, type ApiAccess, type ControlPlane } from './control-plane.ts';
import { Kubelet } from './kubelet.ts';
import { Mirror } from './mirror.ts';
import { registerNode } from './node.ts';
import { isPod, type ApiObject } from './objects.ts';
import { KUBERNETES } from './release.ts';
import { WorkQueues } from './work-queues.ts';

const POLL_INTERVAL = 100;
const SETTLE_TIMEOUT = 90_000;

/**
 * Work that a controller has put off is in no queue, so only silence shows that there is none.
 * The Job controller waits a second before each sync. The EndpointSlice controller waits as long,
 * and as long again after a stale read.
 */
const SILENCE_BY_KIND = new Map([
  ['Job', 1300],
  ['Service', 2200],
]);
const SHORTEST_SILENCE = 400;

function silenceNeededBy({ kind, metadata }: ApiObject): number {
  const isApiService = kind === 'Service' && metadata.name === 'kubernetes';
  return (isApiService ? undefined : SILENCE_BY_KIND.get(kind)) ?? SHORTEST_SILENCE;
}

function awaitsScheduler(object: ApiObject): boolean {
  if (!isPod(object) || object.spec.nodeName || object.metadata.deletionTimestamp) return false;
  return !object.status.conditions?.some(({ type }) => type === 'PodScheduled');
}

/** The real control plane with one node. It can only be started inside a sandbox. */
export class RealCluster {
  readonly mirror: Mirror;
  readonly #folder: string;
  readonly #plane: ControlPlane;
  readonly #queues: WorkQueues;
  readonly #kubelet: Kubelet;
  /** By namespace; the key `undefined` stands for all of them. */
  readonly #lastChange = new Map<string | undefined, number>();

  static async start(folder: string): Promise<RealCluster> {
    mkdirSync(join(folder, 'bin'));
    symlinkSync(programPath(KUBERNETES, 'kubectl'), join(folder, 'bin', 'kubectl'));
    const plane = await startControlPlane(folder);
    await registerNode(plane.api);
    return new RealCluster(folder, plane);
  }

  constructor(folder: string, plane: ControlPlane) {
    this.#folder = folder;
    this.#plane = plane;
    this.mirror = new Mirror(plane.api);
    this.#queues = new WorkQueues(plane.controllerManager);
    this.#kubelet = new Kubelet(plane.api, this.mirror, this.#queues);
    this.mirror.onChange(({ metadata }) => {
      this.#lastChange.set(metadata.namespace, Date.now()).set(undefined, Date.now());
    });
  }

  get apiAccess(): ApiAccess {
    return this.#plane.access;
  }

  /** A shell whose kubectl works in the namespace, which is created unless it is `default`. */
  async openShell(namespace: string): Promise<Bash> {
    const { api } = this.#plane;
    if (namespace !== 'default') {
      await api.send('POST', '/api/v1/namespaces', { metadata: { name: namespace } });
    }
    await waitFor('the default ServiceAccount', () =>
      api.send('GET', `/api/v1/namespaces/${namespace}/serviceaccounts/default`),
    );
    return new Bash(this.#folder, {
      PATH: [
        join(this.#folder, 'bin'),
        dirname(programPath(TEXT_TOOLS, 'jq')),
        process.env.PATH,
      ].join(delimiter),
      KUBECONFIG: this.#plane.kubeconfigFor(namespace),
      KUBECACHEDIR: join(this.#folder, 'kubectl-cache'),
      // kubectl lives for a moment, and would spend much of it collecting garbage.
      GOGC: '800',
    });
  }

  /**
   * Waits until the scheduler, the controllers and the kubelet have nothing left to do.
   * @param patienceSeconds Grace periods and run times up to this long are waited out.
   * @param namespace Without one, the whole cluster.
   * @returns False when things never stop changing.
   */
  async settle(patienceSeconds: number, namespace?: string): Promise<boolean> {
    const began = Date.now();
    const isQuiet = (): boolean => {
      const objects = this.mirror.list(namespace);
      const silence = Date.now() - Math.max(began, this.#lastChange.get(namespace) ?? 0);
      return (
        silence >= Math.max(SHORTEST_SILENCE, ...objects.map(silenceNeededBy)) &&
        !objects.some(awaitsScheduler) &&
        !this.#kubelet.isBusy(patienceSeconds, namespace)
      );
    };
    while (Date.now() - began < SETTLE_TIMEOUT) {
      await delay(POLL_INTERVAL);
      if (!isQuiet()) continue;
      await this.#queues.caughtUp();
      // The last write of that work may still be on its way to the mirror.
      await delay(POLL_INTERVAL);
      if (isQuiet()) return true;
    }
    return false;
  }
}
