import { defineKind } from '../define-kind.ts';
import type { ConfigMap } from '../objects.ts';
import { bool, bytes, mapOf, pointer, stringMap } from '../schema/types.ts';
import { validateData } from '../validation/data.ts';

export const CONFIG_MAP = defineKind<ConfigMap>({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  shortNames: ['cm'],
  schema: { immutable: pointer(bool), data: stringMap, binaryData: mapOf(bytes) },
  validate: validateData,
  modelled: true,
});
