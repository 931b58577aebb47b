export interface Limits {
  /** `replicas` of one workload, or `parallelism` of one Job. */
  readonly replicas: number;
  /** Pods in the whole cluster, terminating ones included. */
  readonly pods: number;
  /** Objects other than Pods and events. */
  readonly objects: number;
  /** Values in one manifest or patch, and how deeply they nest. */
  readonly manifestValues: number;
  readonly manifestDepth: number;
  /**
   * What the controllers may do during one command. A unit is one object examined by a controller; a
   * write costs more. The rest of the work waits for the next one. A sync of a Service or a
   * StatefulSet is charged for all its Pods, changed or not. Where a command stops is part of its
   * result, so a change to any charge alters how saved work replays.
   */
  readonly work: number;
  /** Decisions kept between two calls of `takeDecisions`. Later ones are only counted. */
  readonly decisions: number;
  /** Events kept. The oldest go first. */
  readonly events: number;
  /** How far the virtual clock can be moved. */
  readonly years: number;
}

export const DEFAULT_LIMITS: Limits = {
  replicas: 10_000,
  pods: 30_000,
  objects: 5_000,
  manifestValues: 100_000,
  manifestDepth: 64,
  work: 6_000_000,
  decisions: 2_000,
  events: 2_000,
  years: 100,
};

/** Each has a /24 of its own in 10.42.0.0/16. The rest of that range is for those that run out. */
export const MAX_NODES = 100;
