// Takes the names, types, required marks and enums from an OpenAPI document. No description is kept.

import type { ApiField, ApiType } from '../../src/kubectl/explain/api-schema.ts';

interface GroupVersionKind {
  readonly group: string;
  readonly version: string;
  readonly kind: string;
}

interface Schema {
  readonly $ref?: string;
  readonly type?: string;
  readonly allOf?: readonly Schema[];
  readonly items?: Schema;
  readonly additionalProperties?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly enum?: readonly string[];
}

interface Operation {
  readonly 'x-kubernetes-group-version-kind'?: GroupVersionKind;
}

/** The document of one API version. */
export interface OpenApiDocument {
  readonly paths: Readonly<Record<string, { readonly post?: Operation }>>;
  readonly components: { readonly schemas: Readonly<Record<string, Schema>> };
}

/** The kinds that can be created, by their plurals. */
export function resourcesIn({ paths }: OpenApiDocument): Map<string, GroupVersionKind> {
  const entries = Object.entries(paths).flatMap(([path, { post }]) => {
    const kind = post?.['x-kubernetes-group-version-kind'];
    const plural = path.slice(path.lastIndexOf('/') + 1);
    return kind && !path.includes('{name}') ? [[plural, kind] as const] : [];
  });
  return new Map(entries);
}

/** As the official reference names a type's section: `ingressspec-v1-networking-k8s-io`. */
export function anchorOf({ group, version, kind }: GroupVersionKind): string {
  return `${kind}-${version}-${group || 'core'}`.toLowerCase().replaceAll('.', '-');
}

/** Reads a resource's type, and every struct that it leads to. */
export function typesOf(
  document: OpenApiDocument,
  resource: GroupVersionKind,
): Map<string, ApiType> {
  const { schemas } = document.components;
  const types = new Map<string, ApiType>();

  /** A definition such as `io.k8s.api.apps.v1.DeploymentSpec` is of core, meta or this group. */
  function identify(definition: string): GroupVersionKind {
    const [goPackage = '', version = '', kind = ''] = definition.split('.').slice(-3);
    const isShared = goPackage === 'core' || goPackage === 'meta';
    return { group: isShared ? goPackage : resource.group, version, kind };
  }

  function readValue(schema: Schema): Pick<ApiField, 'type' | 'holds'> {
    const inner = schema.items ?? schema.additionalProperties;
    if (inner) {
      const { type, holds } = readValue(inner);
      return { type: (schema.items ? '[]' : 'map[string]') + type, holds };
    }
    const definition = (schema.allOf?.[0] ?? schema).$ref?.split('/').at(-1);
    if (definition === undefined) {
      return {
        type: schema.type === undefined || schema.type === 'object' ? 'Object' : schema.type,
      };
    }
    const { type = 'object', properties } = schemas[definition] ?? {};
    if (type !== 'object') return { type };
    return { type: identify(definition).kind, holds: properties && readStruct(definition) };
  }

  function readStruct(definition: string): string {
    const anchor = anchorOf(identify(definition));
    if (types.has(anchor)) return anchor;
    const fields: Record<string, ApiField> = {};
    types.set(anchor, fields);

    const { properties = {}, required = [] } = schemas[definition] ?? {};
    for (const [name, schema] of Object.entries(properties)) {
      const value = readValue(schema);
      fields[name] = {
        ...value,
        required: required.includes(name) || undefined,
        enum: schema.enum,
        isBareReference: (schema.$ref !== undefined && value.holds === anchor) || undefined,
      };
    }
    return anchor;
  }

  const root = Object.keys(schemas).find((name) => anchorOf(identify(name)) === anchorOf(resource));
  if (!root) throw new Error(`The document has no definition of ${resource.kind}.`);
  readStruct(root);
  return types;
}
