// Small questions about one object, shared by the controllers, kubectl and the picture.

import { compareText } from '../text/compare.ts';
import type { Selector } from '../selector/requirement.ts';
import { fromLabels, fromLabelSelector } from '../selector/structured.ts';
import { kindId } from './kind-id.ts';
import type {
  ContainerPort,
  Condition,
  KubeObject,
  ObjectOf,
  OwnerReference,
  Pod,
  Service,
  Volume,
  Workload,
} from './objects.ts';

/** False for a kind of the same name in another group. */
export function isKind<Kind extends string>(
  object: KubeObject | undefined,
  kind: Kind,
): object is ObjectOf<Kind> {
  return object !== undefined && kindId(object) === kind;
}

/** The one owner reference that is marked as the controller. */
export function controllerOf(object: KubeObject): OwnerReference | undefined {
  return object.metadata.ownerReferences?.find((reference) => reference.controller);
}

export function isTerminating(object: KubeObject): boolean {
  return object.metadata.deletionTimestamp !== undefined;
}

export function conditionOf(
  object: { status: { conditions?: Condition[] } },
  type: string,
): Condition | undefined {
  return object.status.conditions?.find((condition) => condition.type === type);
}

/** The Ready condition alone: a terminating Pod can still be Ready. */
export function isReady(pod: Pod): boolean {
  return conditionOf(pod, 'Ready')?.status === 'True';
}

export function isFinished(pod: Pod): boolean {
  return pod.status.phase === 'Succeeded' || pod.status.phase === 'Failed';
}

/** A Service with an empty selector selects nothing. */
export function selectorOf(object: Workload | Service): Selector | undefined {
  if (object.kind !== 'Service') return fromLabelSelector(object.spec.selector);
  return object.spec.selector && fromLabels(object.spec.selector);
}

export function byName(left: KubeObject, right: KubeObject): number {
  return compareText(left.metadata.name, right.metadata.name);
}

/** A sidecar's ports count, and those of other init containers do not. */
export function portsOf({ spec }: Pod): ContainerPort[] {
  const sidecars = spec.initContainers?.filter((one) => one.restartPolicy === 'Always') ?? [];
  return [...spec.containers, ...sidecars].flatMap(({ ports = [] }) => ports);
}

/** The name of the claim that a Pod's volume stands for, if it stands for one. */
export function claimNameOf(pod: Pod, volume: Volume): string | undefined {
  return volume.ephemeral
    ? `${pod.metadata.name}-${volume.name}`
    : volume.persistentVolumeClaim?.claimName;
}

export function claimNamesOf(pod: Pod): string[] {
  return (pod.spec.volumes ?? []).flatMap((volume) => claimNameOf(pod, volume) ?? []);
}
