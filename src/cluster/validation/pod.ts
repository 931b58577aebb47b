import { validateLabels } from '../../selector/validate-structured.ts';
import { deepEqual } from '../json.ts';
import type { Container, Pod, PodSpec, PodTemplate, Volume } from '../objects.ts';
import { validateContainer } from './container.ts';
import { validateDns } from './dns.ts';
import { validateAnnotations, validateDeletionCost } from './metadata.ts';
import { validateDnsLabel } from './names.ts';
import { validatePlacement } from './placement.ts';
import {
  each,
  forbiddenField,
  oneOf,
  required,
  uniqueness,
  when,
  type Problems,
} from './problems.ts';

const DNS_POLICIES = ['ClusterFirstWithHostNet', 'ClusterFirst', 'Default', 'None'];
const POD_IS_FIXED =
  'pod updates may not change fields other than `spec.containers[*].image`,`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)';

function validateVolumes(volumes: Volume[] | undefined, listPath: string): Problems {
  const unique = uniqueness();
  return each(listPath, volumes, ({ name, ...sources }, path) => [
    ...Object.keys(sources)
      .slice(1)
      .flatMap((key) =>
        forbiddenField(`${path}.${key}`, 'may not specify more than 1 volume type'),
      ),
    ...validateDnsLabel(`${path}.name`, name),
    ...unique(`${path}.name`, name),
  ]);
}

/** `claims` are the volumes that a StatefulSet adds to each of its Pods. */
function validatePodSpec(spec: PodSpec, path: string, claims: string[] = []): Problems {
  const volumes = new Set([...claims, ...(spec.volumes ?? []).map(({ name }) => name)]);
  const unique = uniqueness();
  const check = (container: Container, at: string): Problems => [
    ...validateContainer(container, at, volumes),
    ...unique(`${at}.name`, container.name),
  ];
  return [
    ...validateVolumes(spec.volumes, `${path}.volumes`),
    ...when(spec.containers.length === 0, required(`${path}.containers`)),
    ...each(`${path}.containers`, spec.containers, check),
    ...each(`${path}.initContainers`, spec.initContainers, check),
    ...oneOf(`${path}.restartPolicy`, spec.restartPolicy, ['Always', 'OnFailure', 'Never']),
    ...oneOf(`${path}.dnsPolicy`, spec.dnsPolicy, DNS_POLICIES),
    ...validateLabels(spec.nodeSelector, `${path}.nodeSelector`),
    ...validateDns(spec, path),
    ...validateDnsLabel(`${path}.hostname`, spec.hostname),
    ...validateDnsLabel(`${path}.subdomain`, spec.subdomain),
    ...validatePlacement(spec, path),
  ];
}

export function validateTemplate({ metadata, spec }: PodTemplate, claims?: string[]): Problems {
  return [
    ...validateLabels(metadata.labels, 'spec.template.labels'),
    ...validateAnnotations(metadata.annotations, 'spec.template.annotations'),
    ...validateDeletionCost(metadata.annotations, 'spec.template.annotations'),
    ...validatePodSpec(spec, 'spec.template.spec', claims),
  ];
}

/** A spec without the fields that may change while the Pod lives. */
function fixedPart(spec: PodSpec): object {
  const withoutImage = (container: Container): Container => ({ ...container, image: undefined });
  return {
    ...spec,
    containers: spec.containers.map(withoutImage),
    initContainers: spec.initContainers?.map(withoutImage),
    activeDeadlineSeconds: undefined,
    tolerations: undefined,
    schedulingGates: undefined,
  };
}

function validatePodChange(spec: PodSpec, old: PodSpec): Problems {
  if (spec.containers.length !== old.containers.length) {
    return forbiddenField('spec.containers', 'pod updates may not add or remove containers');
  }
  const keepsTolerations = (old.tolerations ?? []).every((before) =>
    spec.tolerations?.some((after) =>
      deepEqual({ ...after, tolerationSeconds: before.tolerationSeconds }, before),
    ),
  );
  const isNewGate = (name: string): boolean =>
    !old.schedulingGates?.some((gate) => gate.name === name);
  return [
    ...when(
      !keepsTolerations,
      forbiddenField(
        'spec.tolerations',
        'existing toleration can not be modified except its tolerationSeconds',
      ),
    ),
    ...each('spec.schedulingGates', spec.schedulingGates, ({ name }, path) =>
      when(
        isNewGate(name),
        forbiddenField(
          `${path}.name`,
          `only deletion is allowed, but found new scheduling gate '${name}'`,
        ),
      ),
    ),
    ...when(!deepEqual(fixedPart(spec), fixedPart(old)), forbiddenField('spec', POD_IS_FIXED)),
  ];
}

export function validatePod(pod: Pod, old: Pod | undefined): Problems {
  return [
    ...validateDeletionCost(pod.metadata.annotations, 'metadata.annotations'),
    ...validatePodSpec(pod.spec, 'spec'),
    ...when(
      pod.spec.ephemeralContainers && !old,
      forbiddenField('spec.ephemeralContainers', 'cannot be set on create'),
    ),
    ...(old ? validatePodChange(pod.spec, old.spec) : []),
  ];
}
