// Carries a plan out. Each instance is evaluated again, now that what it refers to is known.
import type { Resource } from '../config/resource.ts';
import { unlessHalted, type Problem } from '../hcl/problem.ts';
import { compareAddresses, located, resourceText, type InstanceKey } from '../state/address.ts';
import { newId } from '../state/new-id.ts';
import { BUILT_IN_TYPE, type Instance, type State } from '../state/state.ts';
import { sortedByKey } from '../values/text.ts';
import { NULL, UNKNOWN, type Entries, type Value } from '../values/value.ts';
import type { Draft, InstanceChange } from './draft.ts';
import { Environment } from './environment.ts';
import { Expander, gather, type Slot } from './expand.ts';
import { buildGraph, resourceDependencies } from './graph.ts';
import { attributesOf, decide, evaluateArguments, instanceValue } from './instance.ts';
import { orderByNeeds } from './order.ts';
import { givenVariables } from './planner.ts';
import { walk } from './walk.ts';

type Planned = NonNullable<Draft['result']>;

/** Each instance before those that it depended on. */
function inDestroyOrder(instances: readonly Instance[]): Instance[] {
  const byResource = Map.groupBy(instances, resourceText);
  const needsOf = (id: string): readonly string[] => byResource.get(id)?.[0]?.dependencies ?? [];
  const { items } = orderByNeeds([...byResource.keys()].reverse(), needsOf);
  return items.reverse().flatMap((id) => byResource.get(id) ?? []);
}

export class Applier {
  readonly totals = { add: 0, change: 0, destroy: 0 };
  readonly progress: string[] = [];
  readonly destroyed: string[] = [];
  readonly #planned: Planned;
  readonly #serial: number;
  readonly #changes: ReadonlyMap<string, InstanceChange>;
  readonly #instances: Map<string, Instance>;
  readonly #environment: Environment;
  readonly #expander: Expander;

  constructor(planned: Planned, serial: number) {
    this.#planned = planned;
    this.#serial = serial;
    this.#changes = new Map(planned.changes.map((change) => [change.address, change]));
    this.#instances = new Map(
      planned.prior.map(({ id, attributes, dependencies, ...place }) => [
        place.address,
        { ...located(place), id, attributes, dependencies },
      ]),
    );
    this.#environment = new Environment(planned.configuration);
    this.#expander = new Expander(this.#environment);
  }

  get problems(): readonly Problem[] {
    return this.#environment.problems;
  }

  /** Under create_before_destroy an object goes last, and stays if its successor was not made. */
  #destroyAll(createsFirst: boolean): void {
    for (const { address, id } of inDestroyOrder(this.#planned.prior)) {
      const change = this.#changes.get(address);
      if (change?.createsFirst !== createsFirst || !['destroy', 'replace'].includes(change.action))
        continue;
      const isDeposed = this.#instances.get(address)?.id !== id;
      if (createsFirst && !isDeposed && this.problems.length > 0) continue;
      if (!isDeposed) this.#instances.delete(address);
      const label = isDeposed ? `${address} (deposed object ${id.slice(0, 8)})` : address;
      this.progress.push(
        `${label}: Destroying... [id=${id}]`,
        `${address}: Destruction complete after 0s`,
      );
      this.totals.destroy += 1;
      this.destroyed.push(id);
    }
  }

  #store(
    resource: Resource,
    key: InstanceKey,
    after: Entries,
    dependencies: readonly string[],
  ): Instance {
    const place = located({ ...resource, key });
    const attributes = new Map(after);
    const planned = attributes.get('id');
    const id = planned?.kind === 'string' ? planned.value : newId(place.address, this.#serial);
    attributes.delete('id');
    if (resource.type === BUILT_IN_TYPE) attributes.set('output', attributes.get('input') ?? NULL);
    const instance = { ...place, id, attributes, dependencies };
    this.#instances.set(place.address, instance);
    return instance;
  }

  #applyInstance(
    resource: Resource,
    { key, repetition }: Slot,
    dependencies: readonly string[],
  ): [InstanceKey, Value] {
    const { address } = located({ ...resource, key });
    const wanted = evaluateArguments(resource, repetition, this.#environment);
    if (!wanted) return [key, UNKNOWN];

    const prior =
      this.#changes.get(address)?.action === 'replace' ? undefined : this.#instances.get(address);
    const { action, after } = decide(resource, wanted, prior && attributesOf(prior));
    const instance = this.#store(resource, key, after, dependencies);
    if (!prior) {
      this.progress.push(
        `${address}: Creating...`,
        `${address}: Creation complete after 0s [id=${instance.id}]`,
      );
      this.totals.add += 1;
    } else if (action !== 'no-op') {
      this.progress.push(
        `${address}: Modifying... [id=${prior.id}]`,
        `${address}: Modifications complete after 0s [id=${instance.id}]`,
      );
      this.totals.change += 1;
    }
    return [key, instanceValue(resource.type, attributesOf(instance))];
  }

  #applyConfiguration(): State['outputs'] {
    const graph = buildGraph(this.#planned.configuration);
    const dependencies = resourceDependencies(graph, this.#environment.budget);
    return walk(graph, this.#environment, {
      variable: givenVariables(this.#planned, this.#environment),
      resource: (resource) => {
        const needs = dependencies.get(resourceText(resource)) ?? [];
        const slots = this.#expander.expand(resource) ?? [];
        return gather(
          resource,
          slots.map((slot) => this.#applyInstance(resource, slot, needs)),
        );
      },
    });
  }

  run(): State {
    const { options, outputs: changes } = this.#planned;
    this.#destroyAll(false);
    const reached = options.destroy
      ? undefined
      : unlessHalted(this.#environment.problems, () => this.#applyConfiguration());
    this.#destroyAll(true);

    // An output that failed keeps its old value. A null one is not stored.
    const outputs = changes.flatMap(({ name, before, after }) => {
      const output = after && (reached?.get(name) ?? before);
      return output && output.value.kind !== 'null' ? [[name, output] as const] : [];
    });
    return {
      serial: this.#serial,
      instances: [...this.#instances.values()].sort(compareAddresses),
      outputs: sortedByKey(outputs),
    };
  }
}
