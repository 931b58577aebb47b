// The history of a StatefulSet or a DaemonSet: one ControllerRevision for each template.

import { labelValue } from '../../selector/requirement.ts';
import { compact, deepEqual } from '../json.ts';
import type { ControllerRevision, DaemonSet, Pod, StatefulSet } from '../objects.ts';
import type { World } from '../runtime/world.ts';
import { revisionHash, templateHash } from '../template-hash.ts';
import { claimAll, controllerReference } from './ownership.ts';

export const REVISION_LABEL = 'controller-revision-hash';

export interface History {
  /** The revision that has the owner's template. */
  readonly latest: ControllerRevision;
  /** The others, the lowest first. */
  readonly earlier: ControllerRevision[];
  readonly collisionCount: number | undefined;
}

export function revisionLabelOf(object: Pod | ControllerRevision): string | undefined {
  return labelValue(object.metadata.labels, REVISION_LABEL);
}

/** A DaemonSet tells its revisions apart by a label, which one that it has adopted may lack. */
function ensureLabel({ registry }: World, revision: ControllerRevision): ControllerRevision {
  if (revisionLabelOf(revision) !== undefined) return revision;
  const { labels, name } = revision.metadata;
  return registry.setMetadata(revision, { labels: { ...labels, [REVISION_LABEL]: name } });
}

/** @param among See `claimAll`. */
export function syncHistory(
  world: World,
  owner: StatefulSet | DaemonSet,
  among?: Iterable<string>,
): History {
  const { store, registry } = world;
  const { template } = owner.spec;
  const data: ControllerRevision['data'] = {
    spec: { template: { ...template, $patch: 'replace' } },
  };
  const all = claimAll(world, owner, 'ControllerRevision', among)
    .map((claimed) => (owner.kind === 'DaemonSet' ? ensureLabel(world, claimed) : claimed))
    .sort((left, right) => left.revision - right.revision);
  const found = all.findLast((candidate) => deepEqual(candidate.data, data));
  const earlier = all.filter((candidate) => candidate !== found);
  const revision = (earlier.at(-1)?.revision ?? 0) + 1;
  let { collisionCount } = owner.status;
  if (found) {
    const latest =
      found.revision < revision ? registry.update(found, { ...found, revision }) : found;
    return { latest, earlier, collisionCount };
  }

  const { namespace, annotations } = owner.metadata;
  const isStateful = owner.kind === 'StatefulSet';
  for (; ; collisionCount = (collisionCount ?? 0) + 1) {
    const hash = isStateful
      ? revisionHash(data, collisionCount ?? 0)
      : templateHash(template, collisionCount);
    const name = `${owner.metadata.name}-${hash}`;
    if (store.get('ControllerRevision', namespace, name)) continue;
    const labels = {
      ...template.metadata.labels,
      [isStateful ? 'controller.kubernetes.io/hash' : REVISION_LABEL]: hash,
    };
    const metadata = compact({
      name,
      namespace,
      labels,
      annotations,
      ownerReferences: [controllerReference(owner)],
    });
    const latest = registry.create<ControllerRevision>({
      apiVersion: 'apps/v1',
      kind: 'ControllerRevision',
      metadata,
      data,
      revision,
    });
    return { latest, earlier, collisionCount };
  }
}

/** Deletes the lowest of the unused revisions that are over the owner's limit. */
export function trimRevisions(
  world: World,
  owner: StatefulSet | DaemonSet,
  unused: ControllerRevision[],
): void {
  const surplus = Math.max(0, unused.length - owner.spec.revisionHistoryLimit);
  for (const revision of unused.slice(0, surplus)) world.registry.delete(revision);
}
