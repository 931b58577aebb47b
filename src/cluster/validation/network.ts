import { subdomainProblems } from '../../selector/validate.ts';
import { validateLabels } from '../../selector/validate-structured.ts';
import type { Endpoints, EndpointSlice, Service } from '../objects.ts';
import { validateAddress, validateDnsLabel, validatePort, validateProtocol } from './names.ts';
import {
  each,
  forbiddenField,
  immutable,
  invalidValue,
  oneOf,
  required,
  uniqueness,
  when,
  type Problems,
} from './problems.ts';

function validatePorts({ ports = [], type }: Service['spec']): Problems {
  const [uniqueName, uniquePort] = [uniqueness(), uniqueness()];
  return each('spec.ports', ports, ({ name, port, protocol, targetPort, nodePort }, path) => [
    ...when(ports.length > 1 && !name, required(`${path}.name`)),
    ...validateDnsLabel(`${path}.name`, name),
    ...(name ? uniqueName(`${path}.name`, name) : []),
    ...validatePort(`${path}.port`, port),
    ...validateProtocol(path, protocol),
    ...validatePort(`${path}.targetPort`, targetPort),
    ...when(
      nodePort && type === 'ClusterIP',
      forbiddenField(`${path}.nodePort`, "may not be used when `type` is 'ClusterIP'"),
    ),
    ...uniquePort(path, {
      Name: '',
      Protocol: protocol,
      AppProtocol: null,
      Port: port,
      TargetPort: 0,
      NodePort: 0,
    }),
  ]);
}

function validateClusterIP({ type, clusterIP, externalName }: Service['spec']): Problems {
  const path = 'spec.clusterIPs[0]';
  if (type === 'ExternalName') {
    const host = externalName?.replace(/\.$/, '');
    return [
      ...when(
        clusterIP,
        forbiddenField('spec.clusterIPs', 'may not be set for ExternalName services'),
      ),
      ...(host
        ? invalidValue('spec.externalName', host, ...subdomainProblems(host))
        : required('spec.externalName')),
    ];
  }
  if (clusterIP !== 'None') return clusterIP === undefined ? [] : validateAddress(path, clusterIP);
  const isExternal = type === 'NodePort' || type === 'LoadBalancer';
  return when(
    isExternal,
    invalidValue(path, clusterIP, `may not be set to 'None' for ${type} services`),
  );
}

export function validateService({ spec }: Service, old: Service | undefined): Problems {
  const needsPorts = spec.clusterIP !== 'None' && spec.type !== 'ExternalName';
  const changesAddress =
    old?.spec.clusterIP && spec.clusterIP && old.spec.clusterIP !== spec.clusterIP;
  return [
    ...when(
      changesAddress,
      invalidValue('spec.clusterIPs[0]', [spec.clusterIP], 'may not change once set'),
    ),
    ...when(needsPorts && !spec.ports, required('spec.ports')),
    ...validateClusterIP(spec),
    ...validatePorts(spec),
    ...validateLabels(spec.selector, 'spec.selector'),
    ...oneOf('spec.sessionAffinity', spec.sessionAffinity, ['ClientIP', 'None']),
    ...oneOf('spec.type', spec.type, ['ClusterIP', 'ExternalName', 'LoadBalancer', 'NodePort']),
  ];
}

export function validateEndpoints({ subsets }: Endpoints): Problems {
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

export function validateEndpointSlice(
  slice: EndpointSlice,
  old: EndpointSlice | undefined,
): Problems {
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
