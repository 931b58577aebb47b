// The types that many kinds share. See pod-spec.ts before changing any that a Pod template has.

import {
  bool,
  int64,
  kept,
  list,
  mergedList,
  named,
  pointer,
  string,
  stringMap,
  strings,
  struct,
  time,
  uid,
  unchecked,
} from './types.ts';

export const OBJECT_META = struct('ObjectMeta', {
  name: string,
  generateName: string,
  namespace: string,
  selfLink: string,
  uid: uid,
  resourceVersion: string,
  generation: int64,
  creationTimestamp: time,
  deletionTimestamp: pointer(time),
  deletionGracePeriodSeconds: pointer(int64),
  labels: stringMap,
  annotations: stringMap,
  ownerReferences: mergedList(
    struct('OwnerReference', {
      apiVersion: kept(string),
      kind: kept(string),
      name: kept(string),
      uid: kept(uid),
      controller: pointer(bool),
      blockOwnerDeletion: pointer(bool),
    }),
    'uid',
  ),
  finalizers: mergedList(string),
  managedFields: list(unchecked('ManagedFieldsEntry')),
});

export const LABEL_SELECTOR = struct('LabelSelector', {
  matchLabels: stringMap,
  matchExpressions: list(
    struct('LabelSelectorRequirement', {
      key: kept(string),
      operator: kept(named('LabelSelectorOperator')),
      values: strings,
    }),
  ),
});

export const LOCAL_OBJECT_REFERENCE = struct('LocalObjectReference', { name: string });

export const OBJECT_REFERENCE = struct('ObjectReference', {
  kind: string,
  namespace: string,
  name: string,
  uid: uid,
  apiVersion: string,
  resourceVersion: string,
  fieldPath: string,
});
