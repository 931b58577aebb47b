import type { Change, Cluster } from '../../cluster/cluster.ts';
import type { KubeObject } from '../../cluster/objects.ts';

const NEVER_DRAWN = new Set(['Event', 'Endpoints', 'ControllerRevision', 'ServiceAccount']);

const BORN_WITH = ['Deployment', 'ReplicaSet', 'Pod', 'Service', 'EndpointSlice'];

export const SYSTEM_NAMESPACE = 'kube-system';

/**
 * Remembers every change to a cluster from the moment that it is attached, so that any past
 * revision can be shown again. Of what the cluster is born with, it keeps the system's workloads.
 */
export class Journal {
  readonly #changes: Change[] = [];

  constructor(cluster: Cluster) {
    for (const kind of BORN_WITH) {
      const objects = cluster.list(kind, { namespace: SYSTEM_NAMESPACE });
      this.#changes.push(...objects.map((after) => ({ after, revision: 0 })));
    }
    cluster.watch((change) => {
      const kind = (change.after ?? change.before)?.kind ?? '';
      if (!NEVER_DRAWN.has(kind)) this.#changes.push(change);
    });
  }

  /** Since the cluster was born. A ConfigMap has no card, so a change to one does not count. */
  hasChangeIn(namespace: string): boolean {
    return this.#changes.some(({ before, after, revision }) => {
      const object = after ?? before;
      return (
        revision > 0 && object?.metadata.namespace === namespace && object.kind !== 'ConfigMap'
      );
    });
  }

  /** The objects as they were at a revision, oldest first. */
  objectsAt(revision = Infinity): KubeObject[] {
    const objects = new Map<string, KubeObject>();
    for (const { before, after, revision: changedAt } of this.#changes) {
      if (changedAt > revision) break;
      if (after) objects.set(after.metadata.uid, after);
      else if (before) objects.delete(before.metadata.uid);
    }
    return [...objects.values()];
  }
}
