import type * as podLines from './describe/template.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { ResourceType } from '../cluster/define-kind.ts';
import type { KubeObject } from '../cluster/objects.ts';

/** Cells by their header, in order. A header that starts with `+` shows only with `-o wide`. */
export type Row = Record<string, string | number>;

/**
 * The lines that describe a Pod's spec or a template. They are most of `describe`, so a presenter
 * is handed them and does not import them: `get` loads every presenter.
 */
export type PodLines = typeof podLines;

/** How kubectl shows one kind. */
export interface Presenter<Subject = KubeObject> {
  readonly type: ResourceType<Subject>;
  /** The columns after NAME. */
  columns(object: Subject, age: string, now: number): Row;
  readonly hidesName?: boolean;
  /** The lines above the events. */
  describe?(object: Subject, cluster: Cluster, pods: PodLines): string[];
  readonly hidesEvents?: boolean;
  /** The line that `rollout status` prints. It starts with "Waiting" until the rollout ends. */
  rolloutProgress?(object: Subject): string;
}
