// Which Pods a ReplicaSet deletes first. Two of the real rules never tell Pods apart here, and
// are left out: there is one node, and no container restarts.

import { labelValue } from '../../../selector/requirement.ts';
import { compareText } from '../../../text/compare.ts';
import type { Facts, Reason } from '../../decision.ts';
import type { Pod } from '../../objects.ts';
import { timeOf } from '../../time.ts';
import { DELETION_COST } from '../../validation/metadata.ts';
import { readySince } from '../pods.ts';

interface Rule {
  readonly reason: Reason;
  /** The Pod with the lower rank goes first. */
  readonly rank: (pod: Pod) => number;
  /** Whether the rank is a time, negated. */
  readonly isAge?: boolean;
}

export interface Victim {
  readonly pod: Pod;
  readonly reason: Reason;
  readonly facts: Facts;
}

function costOf(pod: Pod): number {
  return Number(labelValue(pod.metadata.annotations, DELETION_COST) ?? 0);
}

const RULES: Rule[] = [
  { reason: 'deleted-unscheduled', rank: (pod) => Number(pod.spec.nodeName !== undefined) },
  { reason: 'deleted-pending', rank: (pod) => Number(pod.status.phase !== 'Pending') },
  { reason: 'deleted-not-ready', rank: (pod) => Number(readySince(pod) !== Infinity) },
  { reason: 'deleted-cheaper', rank: costOf },
  { reason: 'deleted-ready-later', rank: (pod) => -readySince(pod), isAge: true },
  { reason: 'deleted-newer', rank: (pod) => -timeOf(pod.metadata.creationTimestamp), isAge: true },
];

export interface Ranked {
  readonly pod: Pod;
  readonly ranks: number[];
}

function firstDifference(left: Ranked, right: Ranked): number {
  return left.ranks.findIndex((rank, index) => rank !== right.ranks[index]);
}

function compare(left: Ranked, right: Ranked): number {
  const index = firstDifference(left, right);
  if (index < 0) return compareText(left.pod.metadata.uid, right.pod.metadata.uid);
  return (left.ranks[index] ?? 0) - (right.ranks[index] ?? 0);
}

/**
 * Kubernetes compares ages by their power of two in nanoseconds, and within one goes by UID,
 * which is random. Taking the younger Pod is one of its outcomes; the reason says it was a tie.
 */
function reasonFor(victim: Ranked, survivor: Ranked, now: number): Reason {
  const index = firstDifference(victim, survivor);
  const rule = RULES[index];
  const magnitude = ({ ranks }: Ranked): number =>
    Math.floor(Math.log2((now + (ranks[index] ?? 0)) * 1e6));
  return !rule || (rule.isAge && magnitude(victim) === magnitude(survivor))
    ? 'deleted-tie'
    : rule.reason;
}

/** The Pod that goes first is the last, so that a ranking is cheap to shorten. */
export function rankForDeletion(pods: readonly Pod[]): Ranked[] {
  return pods
    .map((pod) => ({ pod, ranks: RULES.map(({ rank }) => rank(pod)) }))
    .sort((left, right) => compare(right, left));
}

/** The Pods to delete, each with the rule that put it before the first Pod that stays. */
export function chooseVictims(ranking: readonly Ranked[], count: number, now: number): Victim[] {
  const survivor = ranking.at(-count - 1);
  const victims = ranking.slice(ranking.length - count).reverse();
  return victims.map((victim): Victim => {
    const { pod } = victim;
    if (!survivor) return { pod, reason: 'deleted-all', facts: {} };
    const facts = {
      survivor: survivor.pod.metadata.name,
      cost: costOf(pod),
      survivorCost: costOf(survivor.pod),
    };
    return { pod, reason: reasonFor(victim, survivor, now), facts };
  });
}
