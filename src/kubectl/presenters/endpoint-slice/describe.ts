import type { Endpoint, EndpointSlice } from '../../../cluster/objects.ts';
import { fields, heading, indent, section } from '../../describe/layout.ts';
import { NONE, UNSET } from '../../printers/cells.ts';
import { portTable } from '../endpoints/describe.ts';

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

export function describe(slice: EndpointSlice): string[] {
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
