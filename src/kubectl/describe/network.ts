import type { Cluster } from '../../cluster/cluster.ts';
import type {
  Endpoint,
  EndpointAddress,
  EndpointPort,
  Endpoints,
  EndpointSlice,
  Service,
  ServicePort,
} from '../../cluster/objects.ts';
import { SERVICE_NAME_LABEL } from '../../cluster/well-known.ts';
import { fromLabels } from '../../selector/structured.ts';
import { abbreviate, formatLabels, NONE, UNSET } from '../printers/cells.ts';
import { fields, heading, indent, section, underlined } from './layout.ts';

function readyAddresses(slices: readonly EndpointSlice[], { name = '' }: ServicePort): string {
  if (slices.length === 0) return NONE;
  const addresses = slices.flatMap(({ ports, endpoints }) => {
    const ready = (endpoints ?? []).filter(({ conditions }) => conditions.ready !== false);
    const suffixes = ports
      ?.filter((port) => (port.name ?? '') === name)
      .map(({ port }) => `:${port ?? ''}`);
    return (suffixes ?? ['']).flatMap((suffix) =>
      ready.map(({ addresses: [first = ''] }) => first + suffix),
    );
  });
  return abbreviate(addresses, '');
}

export function describeService(service: Service, cluster: Cluster): string[] {
  const { metadata, spec } = service;
  const selector = fromLabels({ [SERVICE_NAME_LABEL]: metadata.name });
  const slices = cluster.list('EndpointSlice', { namespace: metadata.namespace, selector });
  const ports = (spec.ports ?? []).flatMap((port) =>
    fields({
      Port: `${port.name ?? UNSET}\t${port.port}/${port.protocol}`,
      TargetPort: `${port.targetPort}/${port.protocol}`,
      NodePort: port.nodePort && `${port.name ?? UNSET}\t${port.nodePort}/${port.protocol}`,
      Endpoints: readyAddresses(slices, port),
    }),
  );
  return [
    ...heading(service),
    ...fields({
      Selector: formatLabels(spec.selector),
      Type: spec.type,
      'IP Family Policy': spec.ipFamilyPolicy,
      'IP Families': spec.ipFamilies?.join(',') ?? NONE,
      IP: spec.clusterIP ?? '',
      IPs: spec.clusterIPs?.join(',') ?? NONE,
      'External IPs': spec.externalIPs?.join(','),
      'External Name': spec.externalName,
    }),
    ...ports,
    ...fields({
      'Session Affinity': spec.sessionAffinity,
      'External Traffic Policy': spec.externalTrafficPolicy,
      'Internal Traffic Policy': spec.internalTrafficPolicy,
    }),
  ];
}

function portTable(ports: readonly EndpointPort[]): string[] {
  const rows = ports.map(
    ({ name = '', port, protocol }) => `${name || UNSET}\t${port ?? UNSET}\t${protocol}`,
  );
  return underlined(['Name', 'Port', 'Protocol'], rows);
}

function endpointLines({
  addresses,
  conditions,
  hostname,
  targetRef,
  nodeName,
}: Endpoint): string[] {
  return [
    `- Addresses:\t${addresses.join(', ')}`,
    ...indent([
      ...section('Conditions', fields({ Ready: conditions.ready ?? UNSET })),
      ...fields({
        Hostname: hostname ?? UNSET,
        TargetRef: targetRef && `${targetRef.kind ?? ''}/${targetRef.name ?? ''}`,
        NodeName: nodeName ?? UNSET,
        Zone: UNSET,
      }),
    ]),
  ];
}

export function describeEndpointSlice(slice: EndpointSlice): string[] {
  const { addressType, ports, endpoints } = slice;
  return [
    ...heading(slice),
    `AddressType:\t${addressType}`,
    ...(ports?.length ? section('Ports', portTable(ports)) : [`Ports: ${UNSET}`]),
    ...(endpoints?.length
      ? section('Endpoints', endpoints.flatMap(endpointLines))
      : [`Endpoints: ${NONE}`]),
  ];
}

export function describeEndpoints(endpoints: Endpoints): string[] {
  const list = (addresses?: EndpointAddress[]): string =>
    addresses?.map(({ ip }) => ip).join(',') ?? NONE;
  const subsets = (endpoints.subsets ?? []).flatMap(
    ({ addresses, notReadyAddresses, ports = [] }) => [
      ...indent([
        ...fields({ Addresses: list(addresses), NotReadyAddresses: list(notReadyAddresses) }),
        ...section('Ports', portTable(ports)),
      ]),
      '',
    ],
  );
  return [...heading(endpoints), 'Subsets:', ...subsets];
}
