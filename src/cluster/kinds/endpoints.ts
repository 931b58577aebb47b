import { startEndpoints } from '../controllers/services/endpoints.ts';
import { startMirroring } from '../controllers/services/mirroring.ts';
import { defineKind } from '../define-kind.ts';
import type { Endpoints } from '../objects.ts';
import { OBJECT_REFERENCE } from '../schema/meta.ts';
import { defaulted, int32, kept, list, named, pointer, string, struct } from '../schema/types.ts';
import { validateAddress, validatePort } from '../validation/names.ts';
import { each, required, when, type Problems } from '../validation/problems.ts';

export const ENDPOINT_PORT = struct('EndpointPort', {
  name: string,
  port: pointer(int32),
  protocol: defaulted(named('Protocol'), 'TCP'),
  appProtocol: pointer(string),
});

const ENDPOINT_ADDRESS = struct('EndpointAddress', {
  ip: kept(string),
  hostname: string,
  nodeName: pointer(string),
  targetRef: pointer(OBJECT_REFERENCE),
});

const ENDPOINT_SUBSET = struct('EndpointSubset', {
  addresses: list(ENDPOINT_ADDRESS),
  notReadyAddresses: list(ENDPOINT_ADDRESS),
  ports: list(ENDPOINT_PORT),
});

function validateEndpoints({ subsets }: Endpoints): Problems {
  return each('subsets', subsets, (subset, path) => [
    ...when(
      !subset.addresses && !subset.notReadyAddresses,
      required(path, 'must specify `addresses` or `notReadyAddresses`'),
    ),
    ...(['addresses', 'notReadyAddresses'] as const).flatMap((key) =>
      each(`${path}.${key}`, subset[key], ({ ip }, at) => validateAddress(`${at}.ip`, ip)),
    ),
    ...each(`${path}.ports`, subset.ports, ({ port = 0 }, at) => validatePort(`${at}.port`, port)),
  ]);
}

export const ENDPOINTS = defineKind<Endpoints>({
  apiVersion: 'v1',
  kind: 'Endpoints',
  plural: 'endpoints',
  shortNames: ['ep'],
  deprecation: 'v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice',
  schema: { subsets: list(ENDPOINT_SUBSET) },
  validate: validateEndpoints,
  modelled: true,
  controllers: [startEndpoints, startMirroring],
});
