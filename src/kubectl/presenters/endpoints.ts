import { ENDPOINTS } from '../../cluster/kinds/endpoints.ts';
import type { EndpointAddress, EndpointPort, Endpoints } from '../../cluster/objects.ts';
import { fields, heading, indent, section, underlined } from '../describe/layout.ts';
import type { Presenter } from '../presenter.ts';
import { abbreviate, NONE, UNSET } from '../printers/cells.ts';

function endpointAddresses({ subsets = [] }: Endpoints): string {
  const addresses = subsets.flatMap(({ addresses: ready = [], ports }) => {
    const suffixes = ports?.map(({ port }) => `:${port ?? ''}`) ?? [''];
    return suffixes.flatMap((suffix) => ready.map(({ ip }) => ip + suffix));
  });
  return abbreviate(addresses, subsets.length === 0 ? NONE : '');
}

export function portTable(ports: readonly EndpointPort[]): string[] {
  const rows = ports.map(
    ({ name = '', port, protocol }) => `${name || UNSET}\t${port ?? UNSET}\t${protocol}`,
  );
  return underlined(['Name', 'Port', 'Protocol'], rows);
}

function describeEndpoints(endpoints: Endpoints): string[] {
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

export const endpointsPresenter: Presenter<Endpoints> = {
  type: ENDPOINTS,
  columns: (endpoints, AGE) => ({ ENDPOINTS: endpointAddresses(endpoints), AGE }),
  describe: describeEndpoints,
};
