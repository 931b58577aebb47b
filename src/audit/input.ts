import type { Entry } from './entries.ts';
import type { Reported } from './finding.ts';
import type { InputError } from './input-error.ts';
import type { Notes } from './notes.ts';

/** Objects that are installed as one: those of a file, or of a kustomization's build. */
export interface Part {
  /** Absolute, with `/`. For a build, that of its folder. */
  readonly path: string;
  readonly name: string;
  readonly isBuilt: boolean;
  /** A build that leaves out what the audit's Kustomize cannot get, such as a remote base. */
  readonly isPartial?: boolean;
  /** It is a base, built in place of an overlay that could not be. */
  readonly isStandIn?: boolean;
  readonly entries: readonly Entry[];
}

/** Something that was not read, and that seems to define a workload. */
export interface Unread {
  readonly name: string;
  readonly sort: 'chart' | 'template' | 'broken';
  /** The words of its text, or a chart's name, to tell whether it may hold a label. They never reach a report. */
  readonly words: ReadonlySet<string>;
}

/** All that was read, before any rule has run. */
export interface AuditInput {
  readonly parts: readonly Part[];
  readonly notes: Notes;
  /** What reading alone has found: a plan's findings, and objects that are miswritten. */
  readonly findings: readonly Reported[];
  /** How many objects were read, of any kind. */
  readonly objects: number;
  readonly plans: number;
  /** By kind, how many objects no rule reads. */
  readonly unchecked: ReadonlyMap<string, number>;
  readonly broken?: readonly InputError[];
  readonly unread?: readonly Unread[];
}
