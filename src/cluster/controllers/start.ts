import { DAEMON_SET } from '../kinds/daemon-set.ts';
import { DEPLOYMENT } from '../kinds/deployment.ts';
import { ENDPOINT_SLICE } from '../kinds/endpoint-slice.ts';
import { ENDPOINTS } from '../kinds/endpoints.ts';
import { JOB } from '../kinds/job.ts';
import { NAMESPACE } from '../kinds/namespace.ts';
import { REPLICA_SET } from '../kinds/replica-set.ts';
import { STATEFUL_SET } from '../kinds/stateful-set.ts';
import type { World } from '../runtime/world.ts';
import { startGarbageCollector } from './garbage-collector.ts';
import { startKubelet } from './kubelet/controller.ts';
import { startPassOvers } from './pass-overs.ts';
import { startScheduler } from './scheduler.ts';

/**
 * Real controllers race. Here the first one with work to do goes first, in an order that gives
 * the usual winner: a surplus Pod is bound before it is deleted, and a Deployment never sees a
 * stale ReplicaSet status. Generated names depend on this order.
 *
 * A kind's controller needs a place here only if it must win such a race. The others follow.
 */
const RACE = [
  NAMESPACE.startController,
  startScheduler,
  startKubelet,
  startGarbageCollector,
  REPLICA_SET.startController,
  DEPLOYMENT.startController,
  STATEFUL_SET.startController,
  DAEMON_SET.startController,
  JOB.startController,
  startPassOvers,
  ENDPOINT_SLICE.startController,
  ENDPOINTS.startController,
];

export function startControllers(world: World): void {
  const ofKinds = world.kinds.all.map(({ startController }) => startController);
  for (const start of new Set([...RACE, ...ofKinds])) start?.(world);
}
