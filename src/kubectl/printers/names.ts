import { groupOf } from '../../cluster/kind-id.ts';

/** A stored object, or a manifest that has not reached the server. */
export interface Printable {
  apiVersion: string;
  kind: string;
  metadata: { name?: string };
}

/** A kubeconfig is printed as an object is, but has no metadata. */
export type Named = Omit<Printable, 'metadata'> & Partial<Printable>;

/** As in `Deployment.apps`. */
export function groupKind({ apiVersion, kind }: Pick<Printable, 'apiVersion' | 'kind'>): string {
  return [kind, groupOf(apiVersion)].filter(Boolean).join('.');
}

/** As in `deployment.apps/web`. */
export function qualifiedName(object: Named): string {
  return `${groupKind(object).toLowerCase()}/${object.metadata?.name ?? '<unknown>'}`;
}
