import type { ResourceType } from '../define-kind.ts';
import type { KubeObject } from '../objects.ts';
import { validateMetadata } from './metadata.ts';
import type { Problems } from './problems.ts';

/** Everything that is wrong with a decoded object, or with the change from `old` to it. */
export function validate(type: ResourceType, object: KubeObject, old?: KubeObject): Problems {
  return [...validateMetadata(type, object, old), ...(type.validate?.(object, old) ?? [])];
}
