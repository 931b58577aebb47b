import type { ResourceType } from '../define-kind.ts';
import { compact, unlessEmpty } from '../json.ts';
import type { KindRegistry } from '../kind-registry.ts';
import type { KubeObject } from '../objects.ts';
import { isTerminating } from '../readers.ts';
import { SECOND, timeOf, timestamp } from '../time.ts';

export interface DeleteOptions {
  readonly propagation?: 'Background' | 'Foreground' | 'Orphan';
  readonly gracePeriodSeconds?: number;
  readonly dryRun?: boolean;
}

export const FOREGROUND_FINALIZER = 'foregroundDeletion';
export const ORPHAN_FINALIZER = 'orphan';

export function isCollectorFinalizer(name: string): boolean {
  return name === FOREGROUND_FINALIZER || name === ORPHAN_FINALIZER;
}

function finalizersFor(
  object: KubeObject,
  propagation: DeleteOptions['propagation'],
): string[] | undefined {
  const { finalizers } = object.metadata;
  if (!propagation) return finalizers;
  const others = finalizers?.filter((name) => !isCollectorFinalizer(name)) ?? [];
  if (propagation === 'Background') return unlessEmpty(others);
  return [...others, propagation === 'Orphan' ? ORPHAN_FINALIZER : FOREGROUND_FINALIZER];
}

/** The object as a delete request leaves it, if anything keeps it from going at once. */
export function markForDeletion<Subject extends KubeObject>(
  type: ResourceType,
  object: Subject,
  options: DeleteOptions,
  now: number,
): Subject {
  const { deletionTimestamp, deletionGracePeriodSeconds = 0, generation } = object.metadata;
  const grace = type.gracePeriod?.(object, options.gracePeriodSeconds) ?? 0;
  if (deletionGracePeriodSeconds > 0 && grace === deletionGracePeriodSeconds) return object;

  const askedAt = deletionTimestamp
    ? timeOf(deletionTimestamp) - deletionGracePeriodSeconds * SECOND
    : now;
  const metadata = compact({
    ...object.metadata,
    finalizers: finalizersFor(object, options.propagation),
    deletionTimestamp: timestamp(askedAt + grace * SECOND),
    deletionGracePeriodSeconds: grace,
    generation: generation && !deletionTimestamp ? generation + 1 : generation,
  });
  return {
    ...object,
    metadata,
    ...(type.terminatingStatus && { status: type.terminatingStatus }),
  };
}

/** Whether a deleted object has nothing left to wait for. */
export function isFreeToGo(kinds: KindRegistry, object: KubeObject): boolean {
  const { finalizers, deletionGracePeriodSeconds } = object.metadata;
  if (!isTerminating(object) || finalizers || deletionGracePeriodSeconds) return false;
  return !kinds.of(object).isHeld?.(object);
}
