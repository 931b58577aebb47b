import { kindId } from '../../cluster/kind-id.ts';
import { BUILT_IN_KINDS } from '../../cluster/kinds/all.ts';
import type { KubeObject, Workload } from '../../cluster/objects.ts';

const WORKLOAD_IDS = new Set(BUILT_IN_KINDS.filter((type) => type.isWorkload).map(({ id }) => id));

/** A picture is drawn from a journal, with no cluster to ask. Only built-in kinds are workloads. */
export function isWorkload(object: KubeObject): object is Workload {
  return WORKLOAD_IDS.has(kindId(object));
}
