import { defineKind } from '../define-kind.ts';
import type { KubeObject, Resources } from '../objects.ts';
import { LABEL_SELECTOR } from '../schema/meta.ts';
import {
  defaulted,
  list,
  named,
  pointer,
  resourceList,
  string,
  struct,
  unchecked,
} from '../schema/types.ts';
import { required, when, type Problems } from '../validation/problems.ts';

export interface PersistentVolumeClaim extends KubeObject {
  spec: { accessModes?: string[]; resources: Resources };
}

export const PERSISTENT_VOLUME_CLAIM_SPEC = struct('PersistentVolumeClaimSpec', {
  accessModes: list(named('PersistentVolumeAccessMode')),
  selector: pointer(LABEL_SELECTOR),
  resources: struct('VolumeResourceRequirements', { limits: resourceList, requests: resourceList }),
  volumeName: string,
  storageClassName: pointer(string),
  volumeMode: defaulted(pointer(named('PersistentVolumeMode')), 'Filesystem'),
  dataSource: pointer(unchecked('TypedLocalObjectReference')),
  dataSourceRef: pointer(unchecked('TypedObjectReference')),
  volumeAttributesClassName: pointer(string),
});

function validateClaim({ spec }: PersistentVolumeClaim): Problems {
  return [
    ...when(!spec.accessModes, required('spec.accessModes', 'at least 1 access mode is required')),
    ...when(!spec.resources.requests?.storage, required('spec.resources[storage]')),
  ];
}

export const PERSISTENT_VOLUME_CLAIM = defineKind<PersistentVolumeClaim>({
  apiVersion: 'v1',
  kind: 'PersistentVolumeClaim',
  shortNames: ['pvc'],
  schema: {
    spec: PERSISTENT_VOLUME_CLAIM_SPEC,
    status: pointer(unchecked('PersistentVolumeClaimStatus')),
  },
  firstStatus: { phase: 'Pending' },
  validate: validateClaim,
});
