import type { Cluster } from '../../cluster/cluster.ts';
import type { ObjectOf, Workload } from '../../cluster/objects.ts';
import { controllerOf, selectorOf } from '../../cluster/readers.ts';

/** The objects of a kind that match the owner's selector and that it controls. */
export function controlledBy<Kind extends string>(
  cluster: Cluster,
  owner: Workload,
  kind: Kind,
): ObjectOf<Kind>[] {
  const { namespace, uid } = owner.metadata;
  const matching = cluster.list(kind, { namespace, selector: selectorOf(owner) });
  return matching.filter((object) => controllerOf(object)?.uid === uid);
}
