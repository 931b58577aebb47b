import { ENDPOINT_SLICE } from '../../cluster/kinds/endpoint-slice.ts';
import type { Endpoint, EndpointSlice } from '../../cluster/objects.ts';
import { fields, heading, indent, section } from '../describe/layout.ts';
import type { Presenter } from '../presenter.ts';
import { abbreviate, NONE, UNSET } from '../printers/cells.ts';
import { portTable } from './endpoints.ts';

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

function describeEndpointSlice(slice: EndpointSlice): string[] {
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

export const endpointSlicePresenter: Presenter<EndpointSlice> = {
  type: ENDPOINT_SLICE,
  columns: ({ addressType, ports, endpoints }, AGE) => ({
    ADDRESSTYPE: addressType,
    PORTS: abbreviate(ports?.map(({ port, name }) => String(port ?? name ?? '*')) ?? [], UNSET),
    ENDPOINTS: abbreviate(endpoints?.flatMap(({ addresses }) => addresses) ?? [], UNSET),
    AGE,
  }),
  describe: describeEndpointSlice,
};
