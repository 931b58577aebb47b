// The terms of Pod affinity, which are selectors over other Pods and their namespaces.

import { formatSelector } from '../../selector/format.ts';
import { matches } from '../../selector/match.ts';
import type { Selector } from '../../selector/requirement.ts';
import { fromLabelSelector } from '../../selector/structured.ts';
import type { Pod, PodAffinity, PodAffinityTerm, PodSpec } from '../objects.ts';
import type { Store } from '../server/store.ts';

/** The fields of a Pod that select other Pods. */
export type Placement = Pick<PodSpec, 'affinity' | 'topologySpreadConstraints'>;

interface Placed {
  readonly metadata: { readonly namespace?: string };
  readonly spec: Placement;
}

/** Plain data, since equal queries share one count. */
export interface PodQuery {
  /** With none, it matches no Pod. */
  readonly selector: Selector | undefined;
  readonly namespaces: readonly string[];
  readonly namespaceSelector?: Selector | undefined;
  readonly skipsTerminating?: boolean;
}

export interface PodTerm extends PodQuery {
  readonly topologyKey: string;
  readonly isRequired: boolean;
  /** Negative for anti-affinity. A required term has 1 or -1. */
  readonly weight: number;
}

export function selects(store: Store, query: PodQuery, { metadata }: Pod): boolean {
  const { selector, namespaces, namespaceSelector, skipsTerminating } = query;
  const { namespace = '', labels, deletionTimestamp } = metadata;
  if (!selector || (skipsTerminating && deletionTimestamp) || !matches(selector, labels))
    return false;
  if (namespaces.includes(namespace)) return true;
  const home = namespaceSelector && store.get('Namespace', undefined, namespace);
  return home !== undefined && matches(namespaceSelector ?? [], home.metadata.labels);
}

export function describeQuery({ selector }: PodQuery): string {
  return selector ? formatSelector(selector) || '{}' : 'null';
}

/** A Pod's terms of affinity and anti-affinity, required and preferred. */
export function podTermsOf({ spec: { affinity }, metadata }: Placed): PodTerm[] {
  if (!affinity) return [];
  const read = (term: PodAffinityTerm, weight: number, isRequired: boolean): PodTerm => ({
    selector: term.labelSelector && fromLabelSelector(term.labelSelector),
    namespaces: term.namespaces ?? (term.namespaceSelector ? [] : [metadata.namespace ?? '']),
    namespaceSelector: term.namespaceSelector && fromLabelSelector(term.namespaceSelector),
    topologyKey: term.topologyKey,
    isRequired,
    weight,
  });
  const readAll = (rules: PodAffinity | undefined, sign: number): PodTerm[] => [
    ...(rules?.requiredDuringSchedulingIgnoredDuringExecution ?? []).map((term) =>
      read(term, sign, true),
    ),
    ...(rules?.preferredDuringSchedulingIgnoredDuringExecution ?? []).map(
      ({ podAffinityTerm, weight }) => read(podAffinityTerm, sign * weight, false),
    ),
  ];
  return [...readAll(affinity.podAffinity, 1), ...readAll(affinity.podAntiAffinity, -1)];
}
