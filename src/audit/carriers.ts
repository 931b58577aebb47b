import { deepEqual } from '../cluster/json.ts';
import type { Labels } from '../selector/requirement.ts';
import { labelsOfPodsToBe } from './added-labels.ts';
import { hasFinished, type Named, type PodEntry, type WorkloadEntry } from './entries.ts';
import type { Owners } from './owners.ts';

/** What a selector can match: Pods that are alike, or a template, which stands for Pods-to-be. */
export interface Carrier {
  readonly labels: Labels;
  /** The top-level controller, the same object for all of its carriers. Bare Pods have none. */
  readonly workload: Named | undefined;
  /** The first of the Pods, or the object that holds the template. */
  readonly source: PodEntry | WorkloadEntry;
  readonly pods: readonly PodEntry[];
}

/** Pods with one controller and the same labels are matched once, not once each. */
export function podCarriers(pods: readonly PodEntry[], owners: Owners): Carrier[] {
  const carriers: Carrier[] = [];
  const latest = new Map<string, Carrier & { pods: PodEntry[] }>();

  for (const pod of pods) {
    if (hasFinished(pod)) continue;
    const key = pod.controller?.uid;
    const like = key === undefined ? undefined : latest.get(key);
    if (like && deepEqual(like.labels, pod.labels)) {
      like.pods.push(pod);
      continue;
    }
    const isOwned = pod.controller !== undefined || pod.isStatic;
    const workload = isOwned ? owners.topOf(pod) : undefined;
    const carrier = { labels: pod.labels, workload, source: pod, pods: [pod] };
    carriers.push(carrier);
    if (key !== undefined) latest.set(key, carrier);
  }
  return carriers;
}

export function templateCarrier(source: WorkloadEntry, owners: Owners): Carrier {
  const labels = source.template?.labels ?? {};
  return { labels, workload: owners.topOf(source), source, pods: [] };
}

/** A template's Pods will have the labels that its controller adds, too. */
export function labelsToMatch({ source, labels }: Carrier): Labels {
  return source.type === 'pod' ? labels : labelsOfPodsToBe(source);
}
