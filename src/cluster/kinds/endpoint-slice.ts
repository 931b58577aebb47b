import { startEndpointSlices } from '../controllers/services/endpoint-slices.ts';
import { defineKind } from '../define-kind.ts';
import { deepEqual } from '../json.ts';
import type { EndpointSlice } from '../objects.ts';
import { OBJECT_REFERENCE } from '../schema/meta.ts';
import {
  bool,
  kept,
  list,
  named,
  pointer,
  string,
  stringMap,
  strings,
  struct,
  unchecked,
} from '../schema/types.ts';
import { validateAddress } from '../validation/names.ts';
import { each, immutable, oneOf, required, when, type Problems } from '../validation/problems.ts';
import { ENDPOINT_PORT } from './endpoints.ts';

const ENDPOINT = struct('Endpoint', {
  addresses: kept(strings),
  conditions: struct('EndpointConditions', {
    ready: pointer(bool),
    serving: pointer(bool),
    terminating: pointer(bool),
  }),
  hostname: pointer(string),
  targetRef: pointer(OBJECT_REFERENCE),
  deprecatedTopology: stringMap,
  nodeName: pointer(string),
  zone: pointer(string),
  hints: pointer(unchecked('EndpointHints')),
});

function completeSlice(slice: EndpointSlice): void {
  slice.endpoints ??= null;
  slice.ports = slice.ports?.map((port) => ({ name: '', ...port })) ?? null;
}

function validateEndpointSlice(slice: EndpointSlice, old: EndpointSlice | undefined): Problems {
  const { addressType } = slice;
  return [
    ...(addressType
      ? oneOf('addressType', addressType, ['FQDN', 'IPv4', 'IPv6'])
      : required('addressType')),
    ...each('endpoints', slice.endpoints, ({ addresses }, path) => [
      ...when(
        addresses.length === 0,
        required(`${path}.addresses`, 'must contain at least 1 address'),
      ),
      ...each(`${path}.addresses`, addresses, (address, at) =>
        when(addressType !== 'FQDN', validateAddress(at, address)),
      ),
    ]),
    ...(old ? immutable('addressType', addressType, old.addressType) : []),
  ];
}

/** It has no spec. All of it counts, but of its metadata only the labels. */
function isNewGeneration(slice: EndpointSlice, old: EndpointSlice): boolean {
  return !deepEqual(
    { ...slice, metadata: slice.metadata.labels },
    { ...old, metadata: old.metadata.labels },
  );
}

export const ENDPOINT_SLICE = defineKind<EndpointSlice>({
  apiVersion: 'discovery.k8s.io/v1',
  kind: 'EndpointSlice',
  schema: {
    addressType: kept(named('AddressType')),
    endpoints: list(ENDPOINT),
    ports: list(ENDPOINT_PORT),
  },
  complete: completeSlice,
  validate: validateEndpointSlice,
  isNewGeneration,
  modelled: true,
  controllers: [startEndpointSlices],
});
