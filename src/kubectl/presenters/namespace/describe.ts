import type { Cluster } from '../../../cluster/cluster.ts';
import type { Namespace } from '../../../cluster/objects.ts';
import { heading } from '../../describe/layout.ts';

export function describe(namespace: Namespace, cluster: Cluster): string[] {
  const ifNone = (kind: string, text: string): string[] => {
    if (cluster.list(kind, { namespace: namespace.metadata.name }).length === 0)
      return [`\n${text}`];
    cluster.notes.add('details-not-described', { details: [kind] }, namespace);
    return [];
  };
  return [
    ...heading(namespace),
    `Status:\t${namespace.status.phase}`,
    ...ifNone('ResourceQuota', 'No resource quota.'),
    ...ifNone('LimitRange', 'No LimitRange resource.'),
  ];
}

export const hidesEvents = true;
