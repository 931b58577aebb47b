import { KindRegistry } from '../kind-registry.ts';
import { BUILT_IN_KINDS } from '../kinds/all.ts';
import type { Limits } from '../limits.ts';
import { machinesFor, type NodeChoice, type NodeMachines } from '../nodes/machines.ts';
import type { PolicyRules } from '../policy/rules.ts';
import { Occupancy } from '../scheduler/occupancy.ts';
import { Registry } from '../server/registry.ts';
import { Store } from '../server/store.ts';
import type { StorageLink } from '../storage/link.ts';
import { START_TIME, type Clock } from '../time.ts';
import { ControlLoop } from './control-loop.ts';
import { DecisionLog } from './decision-log.ts';
import { EventRecorder } from './event-recorder.ts';
import { NotePad } from './note-pad.ts';

/** What the API server and the controllers share. */
export interface World {
  readonly limits: Limits;
  readonly machines: NodeMachines;
  readonly clock: Readonly<Clock>;
  readonly kinds: KindRegistry;
  readonly store: Store;
  readonly occupancy: Occupancy;
  readonly registry: Registry;
  readonly log: DecisionLog;
  readonly notes: NotePad;
  readonly events: EventRecorder;
  readonly loop: ControlLoop;
  /** Fetches of code other than a kind's. No controller runs until they have been made. */
  readonly wantedCode: Set<() => Promise<void>>;
  /** Set once claims have been loaded. */
  storage?: StorageLink;
  /** Set once NetworkPolicies have been loaded. */
  policyRules?: PolicyRules;
}

export function createWorld(seed: string, limits: Limits, nodes: NodeChoice = 1): World {
  const clock = { now: START_TIME };
  const kinds = new KindRegistry(BUILT_IN_KINDS);
  const store = new Store();
  const log = new DecisionLog(store, clock, limits);
  const notes = new NotePad();
  return {
    limits,
    machines: machinesFor(nodes, limits),
    clock,
    kinds,
    store,
    wantedCode: new Set(),
    occupancy: new Occupancy(store),
    log,
    notes,
    registry: new Registry(kinds, store, clock, limits, seed),
    events: new EventRecorder(store, clock, limits),
    loop: new ControlLoop(store, clock, limits, log, notes),
  };
}
