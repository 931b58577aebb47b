import { groupOf } from '../../cluster/kind-id.ts';

/** A stored object, or a manifest that has not reached the server. */
export interface Printable {
  apiVersion: string;
  kind: string;
  metadata: { name?: string };
}

/** As in `Deployment.apps`. */
export function groupKind({ apiVersion, kind }: Pick<Printable, 'apiVersion' | 'kind'>): string {
  return [kind, groupOf(apiVersion)].filter(Boolean).join('.');
}

/** As in `deployment.apps/web`. */
export function qualifiedName(object: Printable): string {
  return `${groupKind(object).toLowerCase()}/${object.metadata.name ?? '<unknown>'}`;
}
