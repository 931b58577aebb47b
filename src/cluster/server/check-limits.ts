import { ApiError } from '../api-error.ts';
import type { ResourceType } from '../define-kind.ts';
import { isList, isRecord, member } from '../json.ts';
import type { Limits } from '../limits.ts';
import type { KubeObject } from '../objects.ts';

/** Stops at the limit, so a value that shares its parts many times over is refused quickly too. */
export function checkSize(document: unknown, { manifestValues, manifestDepth }: Limits): void {
  let values = 0;
  const visit = (value: unknown, depth: number): void => {
    values += 1;
    if (values > manifestValues) {
      throw new ApiError(
        'LimitExceeded',
        `the simulator reads at most ${manifestValues} values in one object`,
      );
    }
    if (depth > manifestDepth) {
      throw new ApiError(
        'LimitExceeded',
        `the simulator reads objects nested at most ${manifestDepth} deep`,
      );
    }
    if (!isList(value) && !isRecord(value)) return;
    for (const item of Object.values(value)) visit(item, depth + 1);
  };
  visit(document, 0);
}

export function checkReplicas(
  { podCountField: field }: ResourceType,
  object: KubeObject,
  { replicas }: Limits,
): void {
  if (!field) return;
  const wanted = Number(member(object.spec, field));
  if (!(wanted > replicas)) return;

  const {
    kind,
    metadata: { name },
  } = object;
  const path = `spec.${field}`;
  const message = `${wanted} is too many: the simulator runs at most ${replicas} Pods for one ${kind}`;
  throw new ApiError('LimitExceeded', `${path}: ${message}`, {
    kind,
    name,
    causes: [{ path, message }],
  });
}
