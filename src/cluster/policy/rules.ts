// What the NetworkPolicy specification says about one connection.

import type {
  NetworkPeer,
  NetworkPolicy,
  NetworkPort,
  NetworkRule,
} from '../kinds/network-policy.ts';
import type { ContainerPort } from '../objects.ts';
import type { World } from '../runtime/world.ts';
import { matches } from '../../selector/match.ts';
import type { Labels } from '../../selector/requirement.ts';
import { fromLabelSelector, type LabelSelector } from '../../selector/structured.ts';
import { isInRange } from '../../text/ip-address.ts';

export type Direction = 'Ingress' | 'Egress';

/** A Pod, as far as a policy can tell it from another. */
export interface Identity {
  readonly name: string;
  readonly namespace: string;
  readonly labels: Labels | undefined;
  readonly namespaceLabels: Labels | undefined;
  readonly ports: readonly ContainerPort[];
}

/** One end of a connection. A node, a Pod on its network and the world outside have only an address. */
export interface Party {
  readonly address: string;
  readonly pod?: Identity | undefined;
}

/** A connection after any Service has chosen its endpoint, so `port` is the server's own. */
export interface Flow {
  readonly client: Party;
  readonly server: Party;
  readonly port: number;
  readonly protocol: string;
}

export type Arrival = Omit<Flow, 'client'>;

export interface Verdict {
  /** The policies that select the Pod for this direction. With none, it is open. */
  readonly isolatedBy: readonly string[];
  /** The first rule that allows the connection, counted from 1. */
  readonly allowedBy?: { readonly policy: string; readonly rule: number };
}

export function selects(selector: LabelSelector, labels: Labels | undefined): boolean {
  return matches(fromLabelSelector(selector), labels);
}

export type PeerMiss =
  | 'address'
  | 'not-a-pod'
  | 'other-namespace'
  | 'namespace-labels'
  | 'pod-labels';

/**
 * Why a peer does not take in a party, if it does not. Both selectors of one peer must hold.
 * @param home The policy's namespace, which is meant when there is no `namespaceSelector`.
 */
export function missOf(
  peer: NetworkPeer,
  { address, pod }: Party,
  home: string,
): PeerMiss | undefined {
  const { ipBlock, namespaceSelector, podSelector = {} } = peer;
  if (ipBlock) {
    const { cidr, except = [] } = ipBlock;
    const isIn = isInRange(address, cidr) && !except.some((range) => isInRange(address, range));
    return isIn ? undefined : 'address';
  }
  if (!pod) return 'not-a-pod';
  if (!namespaceSelector && pod.namespace !== home) return 'other-namespace';
  if (namespaceSelector && !selects(namespaceSelector, pod.namespaceLabels))
    return 'namespace-labels';
  return selects(podSelector, pod.labels) ? undefined : 'pod-labels';
}

/** A name is looked up in the server's Pod, in either direction. */
function isPort({ port, endPort, protocol }: NetworkPort, flow: Arrival): boolean {
  if (protocol !== flow.protocol) return false;
  if (typeof port === 'number') return flow.port >= port && flow.port <= (endPort ?? port);
  const isNamed = (own: ContainerPort): boolean =>
    own.name === port && own.protocol === protocol && own.containerPort === flow.port;
  return port === undefined || (flow.server.pod?.ports.some(isNamed) ?? false);
}

/** An empty list allows everything, as a missing one does. */
function anyOrEmpty<Item>(
  items: readonly Item[] | undefined,
  holds: (item: Item) => boolean,
): boolean {
  return !items?.length || items.some(holds);
}

export function takesPeer({ from, to }: NetworkRule, party: Party, home: string): boolean {
  return anyOrEmpty(from ?? to, (peer) => !missOf(peer, party, home));
}

export function takesPort({ ports }: NetworkRule, flow: Arrival): boolean {
  return anyOrEmpty(ports, (port) => isPort(port, flow));
}

/** @param policies Those of the namespace of the Pod in question: the server for Ingress, else the client. */
export function judge(
  direction: Direction,
  flow: Flow,
  policies: readonly NetworkPolicy[],
): Verdict {
  const isIngress = direction === 'Ingress';
  const [{ pod }, other] = isIngress ? [flow.server, flow.client] : [flow.client, flow.server];
  if (!pod) return { isolatedBy: [] };
  const isolating = policies.filter(
    ({ spec }) => spec.policyTypes?.includes(direction) && selects(spec.podSelector, pod.labels),
  );
  const isolatedBy = isolating.map(({ metadata }) => metadata.name);

  for (const { metadata, spec } of isolating) {
    const index = ((isIngress ? spec.ingress : spec.egress) ?? []).findIndex(
      (rule) => takesPeer(rule, other, pod.namespace) && takesPort(rule, flow),
    );
    if (index >= 0) return { isolatedBy, allowedBy: { policy: metadata.name, rule: index + 1 } };
  }
  return { isolatedBy };
}

export function isAllowed({ isolatedBy, allowedBy }: Verdict): boolean {
  return isolatedBy.length === 0 || allowedBy !== undefined;
}

export interface PolicyRules {
  readonly judge: typeof judge;
  readonly isAllowed: typeof isAllowed;
}

/** The network gets the rules this way, so that a cluster with no policies never loads them. */
export function providePolicyRules(world: World): void {
  world.policyRules = { judge, isAllowed };
}
