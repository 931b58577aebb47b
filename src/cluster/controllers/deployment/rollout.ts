import { goQuote } from '../../../text/go-quote.ts';
import type { Facts, Reason } from '../../decision.ts';
import type { Condition, Deployment, ReplicaSet } from '../../objects.ts';
import type { World } from '../../runtime/world.ts';
import { isSameTemplate } from '../../template-hash.ts';
import { timestamp } from '../../time.ts';
import { DESIRED_REPLICAS, MAX_REPLICAS } from '../../well-known.ts';
import { withCondition } from '../conditions.ts';
import { byAge, claimAll } from '../ownership.ts';
import { boundsOf } from './arithmetic.ts';

export const PROGRESSING = 'Progressing';

/** One sync's view of a Deployment and its ReplicaSets, kept up to date with its own writes. */
export class Rollout {
  readonly world: World;
  deployment: Deployment;
  /** The oldest first. */
  readonly sets: ReplicaSet[];
  /** The status as it will be reported. */
  status: Deployment['status'];
  #currentUid: string | undefined;

  constructor(world: World, deployment: Deployment) {
    this.world = world;
    this.deployment = deployment;
    this.status = deployment.status;
    this.sets = claimAll(world, deployment, 'ReplicaSet').sort(byAge);
    const { template } = deployment.spec;
    const current = this.sets.find(({ spec }) => isSameTemplate(spec.template, template));
    this.#currentUid = current?.metadata.uid;
  }

  /** The ReplicaSet that has the Deployment's template, which Kubernetes calls the new one. */
  get current(): ReplicaSet | undefined {
    return this.sets.find((set) => set.metadata.uid === this.#currentUid);
  }

  get old(): ReplicaSet[] {
    return this.sets.filter((set) => set.metadata.uid !== this.#currentUid);
  }

  /** What a ReplicaSet is told about its Deployment whenever it is scaled. */
  get sizeAnnotations(): Record<string, string> {
    return {
      [DESIRED_REPLICAS]: String(this.deployment.spec.replicas),
      [MAX_REPLICAS]: String(boundsOf(this.deployment).most),
    };
  }

  addCurrent(set: ReplicaSet): void {
    this.sets.push(set);
    this.#currentUid = set.metadata.uid;
  }

  update(
    set: ReplicaSet,
    annotations: Record<string, string>,
    spec: ReplicaSet['spec'],
  ): ReplicaSet {
    const metadata = {
      ...set.metadata,
      annotations: { ...set.metadata.annotations, ...annotations },
    };
    const updated = this.world.registry.update(set, { ...set, metadata, spec });
    this.sets[this.sets.indexOf(set)] = updated;
    return updated;
  }

  /** Tells whether the size changed. */
  scale(set: ReplicaSet, size: number, reason: Reason, facts?: Facts): boolean {
    const from = set.spec.replicas;
    if (size === from) return false;
    this.update(set, this.sizeAnnotations, { ...set.spec, replicas: size });
    this.reportScaling(set, from, size);
    this.world.log.record(this.deployment, set, reason, { from, to: size, ...facts });
    return true;
  }

  reportScaling(set: ReplicaSet, from: number, to: number): void {
    const message = `Scaled ${to > from ? 'up' : 'down'} replica set ${set.metadata.name} from ${from} to ${to}`;
    this.world.events.record(this.deployment, 'Normal', 'ScalingReplicaSet', message);
  }

  setCondition(type: string, status: Condition['status'], reason: string, message: string): void {
    const now = timestamp(this.world.clock.now);
    const condition = {
      type,
      status,
      reason,
      message,
      lastUpdateTime: now,
      lastTransitionTime: now,
    };
    this.status = { ...this.status, conditions: withCondition(this.status.conditions, condition) };
  }

  /** How a condition's message names what is being rolled out. */
  get title(): string {
    const { kind, metadata } = this.current ?? this.deployment;
    return `${kind} ${goQuote(metadata.name)}`;
  }
}
