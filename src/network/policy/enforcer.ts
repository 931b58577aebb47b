import type { NetworkPolicy } from '../../cluster/kinds/network-policy.ts';
import type { Direction, Flow, Identity, Party } from '../../cluster/policy/rules.ts';
import { portsOf } from '../../cluster/readers.ts';
import type { World } from '../../cluster/runtime/world.ts';
import type { Store } from '../../cluster/server/store.ts';
import { compareText } from '../../text/compare.ts';
import type { Host } from '../host.ts';
import type { Trail } from '../trail.ts';

/** Where a connection is going, after any Service. Outside the cluster there is no host. */
interface Destination {
  readonly host?: Host;
  readonly address: string;
  readonly port: number;
}

type PodFacts = Omit<Identity, 'namespaceLabels'>;

/** The most that policies did in some span of time: they were consulted, or dropped a connection. */
export type PolicyEffect = 'consulted' | 'dropped';

/** Applies the cluster's NetworkPolicies to connections. */
export class Enforcer {
  /** Hosts that are no Pod of the cluster's, but that policies should take for one. */
  readonly disguises = new Map<Host, PodFacts & { readonly address: string }>();
  readonly #world: World;
  readonly #store: Store;
  /** By namespace, in the order of their names. */
  readonly #policies = new Map<string, NetworkPolicy[]>();
  #effect: PolicyEffect | undefined;

  constructor(world: World) {
    this.#world = world;
    this.#store = world.store;
    world.store.on('NetworkPolicy', () => this.#policies.clear());
  }

  /** It must be let out of its client, and then into its server. */
  allows(
    origin: Host,
    { host, address, port }: Destination,
    protocol: string,
    trail?: Trail,
  ): boolean {
    if (this.#store.count('NetworkPolicy') === 0 || host === origin) return true;
    const client = this.partyOf(origin.address, origin);
    const flow = { client, server: this.partyOf(address, host), port, protocol };
    // No policy can come between a Pod and its own node, which is why probes go on working.
    const isOwnNode = host === origin.node || host?.node === origin;
    const passes = (['Egress', 'Ingress'] as const).every((direction) =>
      this.#passes(direction, flow, isOwnNode, trail),
    );
    if (!passes) this.#effect = 'dropped';
    return passes;
  }

  /** What policies did since the last call. */
  takeEffect(): PolicyEffect | undefined {
    const effect = this.#effect;
    this.#effect = undefined;
    return effect;
  }

  /** What a policy sees of one end of a connection. */
  partyOf(address: string, host: Host | undefined): Party {
    const disguise = host && this.disguises.get(host);
    const pod = disguise ?? (host && this.#podOf(host));
    if (!pod) return { address };
    // A disguise may name a namespace that is yet to be made, which would get this label.
    const namespaceLabels = this.#store.get('Namespace', undefined, pod.namespace)?.metadata
      .labels ?? { 'kubernetes.io/metadata.name': pod.namespace };
    return { address: disguise?.address ?? address, pod: { ...pod, namespaceLabels } };
  }

  #passes(direction: Direction, flow: Flow, isOwnNode: boolean, trail?: Trail): boolean {
    const { pod } = direction === 'Egress' ? flow.client : flow.server;
    const rules = this.#world.policyRules;
    if (!pod || !rules) return true;
    const policies = this.#policiesIn(pod.namespace);
    // That a policy selects nothing is the specification's word too. A probe has no trail.
    if (policies.length > 0 && trail) this.#effect ??= 'consulted';
    const verdict = rules.judge(direction, flow, policies);
    const { isolatedBy, allowedBy } = verdict;
    if (isolatedBy.length === 0) return true;

    const side = direction === 'Egress' ? 'egress' : 'ingress';
    const facts = { pod: pod.name, policies: isolatedBy.join(', ') };
    if (allowedBy) trail?.add(`${side}-allowed`, { pod: pod.name, ...allowedBy });
    else if (isOwnNode) trail?.add('own-node-allowed', { pod: pod.name });
    else trail?.add(`${side}-denied`, { ...facts, port: flow.port });
    return rules.isAllowed(verdict) || isOwnNode;
  }

  #policiesIn(namespace: string): NetworkPolicy[] {
    const policies =
      this.#policies.get(namespace) ??
      (this.#store.list('NetworkPolicy', namespace) as NetworkPolicy[]).sort((left, right) =>
        compareText(left.metadata.name, right.metadata.name),
      );
    this.#policies.set(namespace, policies);
    return policies;
  }

  #podOf({ pod: reference }: Host): PodFacts | undefined {
    const pod = reference && this.#store.get('Pod', reference.namespace, reference.name);
    if (!pod) return undefined;
    const { name, namespace = '', labels } = pod.metadata;
    return { name, namespace, labels, ports: portsOf(pod) };
  }
}
