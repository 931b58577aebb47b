import { defineKind, hasNewSpec } from '../define-kind.ts';
import type { KubeObject } from '../objects.ts';
import {
  int32,
  kept,
  list,
  named,
  pointer,
  string,
  strings,
  struct,
  unchecked,
} from '../schema/types.ts';
import {
  each,
  invalidValue,
  oneOf,
  required,
  when,
  type Problems,
} from '../validation/problems.ts';

export interface Ingress extends KubeObject {
  spec: { defaultBackend?: object; rules?: { http?: { paths?: { pathType?: string }[] } }[] };
}

const PATH_TYPES = ['Exact', 'ImplementationSpecific', 'Prefix'];

const INGRESS_BACKEND = struct('IngressBackend', {
  service: pointer(
    struct('IngressServiceBackend', {
      name: kept(string),
      port: struct('ServiceBackendPort', { name: string, number: int32 }),
    }),
  ),
  resource: pointer(unchecked('TypedLocalObjectReference')),
});

const INGRESS_RULE = struct('IngressRule', {
  host: string,
  http: pointer(
    struct('HTTPIngressRuleValue', {
      paths: list(
        struct('HTTPIngressPath', {
          path: string,
          pathType: pointer(named('PathType')),
          backend: INGRESS_BACKEND,
        }),
      ),
    }),
  ),
});

const INGRESS_SPEC = struct('IngressSpec', {
  ingressClassName: pointer(string),
  defaultBackend: pointer(INGRESS_BACKEND),
  tls: list(struct('IngressTLS', { hosts: strings, secretName: string })),
  rules: list(INGRESS_RULE),
});

function validateIngress({ spec }: Ingress): Problems {
  const aimless = 'either `defaultBackend` or `rules` must be specified';
  return [
    ...when(!spec.defaultBackend && !spec.rules, invalidValue('spec', null, aimless)),
    ...each('spec.rules', spec.rules, ({ http }, rulePath) =>
      each(`${rulePath}.http.paths`, http?.paths, ({ pathType }, path) => [
        ...when(pathType === undefined, required(`${path}.pathType`, 'pathType must be specified')),
        ...oneOf(`${path}.pathType`, pathType, PATH_TYPES),
      ]),
    ),
  ];
}

export const INGRESS = defineKind<Ingress>({
  apiVersion: 'networking.k8s.io/v1',
  kind: 'Ingress',
  shortNames: ['ing'],
  schema: { spec: INGRESS_SPEC, status: pointer(unchecked('IngressStatus')) },
  firstStatus: { loadBalancer: {} },
  validate: validateIngress,
  isNewGeneration: hasNewSpec,
});
