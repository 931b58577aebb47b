// What the writers of EndpointSlices and of Endpoints share.

import type { Labels } from '../../../selector/requirement.ts';
import { compact, deepEqual } from '../../json.ts';
import type { KubeObject, Service } from '../../objects.ts';
import type { World } from '../../runtime/world.ts';
import type { Draft } from '../../server/registry.ts';
import { timestamp } from '../../time.ts';

const CHANGE_TIME = 'endpoints.kubernetes.io/last-change-trigger-time';

export function inheritedLabels({ metadata, spec }: Service): Labels {
  return {
    ...metadata.labels,
    ...(spec.clusterIP === 'None' && { 'service.kubernetes.io/headless': '' }),
  };
}

/** Writes a changed slice or Endpoints object, and stamps it with the time of the change. */
export function publish<Subject extends KubeObject>(
  { registry, clock }: World,
  draft: Draft<Subject>,
  existing: Subject | undefined,
): Subject {
  const next = compact({
    ...existing,
    ...draft,
    metadata: compact({ ...existing?.metadata, ...draft.metadata }),
  });
  if (existing && deepEqual(next, existing)) return existing;
  next.metadata.annotations = { ...next.metadata.annotations, [CHANGE_TIME]: timestamp(clock.now) };
  return existing ? registry.update(existing, next as Subject) : registry.create<Subject>(next);
}
