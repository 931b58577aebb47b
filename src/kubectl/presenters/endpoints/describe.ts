import type { EndpointAddress, EndpointPort, Endpoints } from '../../../cluster/objects.ts';
import { fields, heading, indent, section, underlined } from '../../describe/layout.ts';
import { NONE, UNSET } from '../../printers/cells.ts';

export function portTable(ports: readonly EndpointPort[]): string[] {
  const rows = ports.map(
    ({ name = '', port, protocol }) => `${name || UNSET}\t${port ?? UNSET}\t${protocol}`,
  );
  return underlined(['Name', 'Port', 'Protocol'], rows);
}

export function describe(endpoints: Endpoints): string[] {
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
