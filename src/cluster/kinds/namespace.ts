import { forbidden } from '../api-error.ts';
import { startNamespaces } from '../controllers/namespace.ts';
import { defineKind, type ResourceType } from '../define-kind.ts';
import type { Namespace } from '../objects.ts';
import { list, named, pointer, struct, unchecked } from '../schema/types.ts';
import { dnsLabelProblems } from '../validation/names.ts';

const PERMANENT_NAMESPACES = ['default', 'kube-system', 'kube-public'];

function prepareNamespace(namespace: Namespace): Namespace {
  const { metadata } = namespace;
  const labels = { ...metadata.labels, 'kubernetes.io/metadata.name': metadata.name };
  return { ...namespace, metadata: { ...metadata, labels }, spec: { finalizers: ['kubernetes'] } };
}

function checkDeletion({ metadata: { name } }: Namespace): void {
  if (PERMANENT_NAMESPACES.includes(name))
    throw forbidden(NAMESPACE, name, 'this namespace may not be deleted');
}

export const NAMESPACE: ResourceType<Namespace> = defineKind<Namespace>({
  apiVersion: 'v1',
  kind: 'Namespace',
  shortNames: ['ns'],
  namespaced: false,
  schema: {
    spec: struct('NamespaceSpec', { finalizers: list(named('FinalizerName')) }),
    status: pointer(unchecked('NamespaceStatus')),
  },
  firstStatus: { phase: 'Active' },
  prepare: prepareNamespace,
  nameProblems: dnsLabelProblems,
  checkDeletion,
  terminatingStatus: { phase: 'Terminating' },
  isHeld: ({ spec }) => spec.finalizers !== undefined,
  selectableFields: { 'status.phase': {} },
  modelled: true,
  controllers: [startNamespaces],
});
