import { validateLabels } from '../../selector/validate-structured.ts';
import type { Container, PodSpec, PodTemplate, Volume } from '../objects.ts';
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
export function validatePodSpec(spec: PodSpec, path: string, claims: string[] = []): Problems {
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
