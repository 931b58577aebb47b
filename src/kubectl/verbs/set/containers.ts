import type { ResourceType } from '../../../cluster/define-kind.ts';
import { deepEqual } from '../../../cluster/json.ts';
import type { Container, KubeObject, PodSpec } from '../../../cluster/objects.ts';
import type { Context } from '../../command.ts';
import { KubectlError, notModelled, withPlainError } from '../../errors.ts';
import { patchObject } from '../../resources/write.ts';

export function hasContainers({ modelled, podSpecPath }: ResourceType): boolean {
  return Boolean(modelled && podSpecPath);
}

export function podSpecOf({ cluster: { kinds } }: Context, object: KubeObject): PodSpec {
  const spec = kinds.podSpecIn(object);
  if (spec) return spec;
  const { podSpecPath, plural } = kinds.of(object);
  if (podSpecPath) throw notModelled(`kubectl set on a ${object.kind}`, 'Use kubectl patch.');
  throw new KubectlError(
    `${plural}/${object.metadata.name} the object is not a pod or does not have a pod template: *v1.${object.kind}`,
  );
}

/**
 * Passes every container through `change`, and returns the new object if anything changed.
 * @param noun What is changed, for an error.
 */
export function changeContainers(
  context: Context,
  object: KubeObject,
  noun: string,
  change: (container: Container) => Container,
): KubeObject | undefined {
  const { containers, initContainers } = podSpecOf(context, object);
  const spec = { containers: containers.map(change), initContainers: initContainers?.map(change) };
  if (deepEqual(spec, { containers, initContainers })) return undefined;
  const { podSpecPath = [] } = context.cluster.kinds.of(object);
  const patch = podSpecPath.reduceRight<object>((inner, key) => ({ [key]: inner }), spec);
  return withPlainError(`failed to patch ${noun} update to pod template: `, () =>
    patchObject(context, object, 'merge', JSON.parse(JSON.stringify(patch))),
  );
}
