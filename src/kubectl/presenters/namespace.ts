import type { Cluster } from '../../cluster/cluster.ts';
import { NAMESPACE } from '../../cluster/kinds/namespace.ts';
import type { Namespace } from '../../cluster/objects.ts';
import { heading } from '../describe/layout.ts';
import type { Presenter } from '../presenter.ts';

function describeNamespace(namespace: Namespace, cluster: Cluster): string[] {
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

export const namespacePresenter: Presenter<Namespace> = {
  type: NAMESPACE,
  columns: ({ status }, AGE) => ({ STATUS: status.phase, AGE }),
  describe: describeNamespace,
  hidesEvents: true,
};
