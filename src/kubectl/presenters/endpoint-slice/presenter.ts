import { ENDPOINT_SLICE } from '../../../cluster/kinds/endpoint-slice.ts';
import type { EndpointSlice } from '../../../cluster/objects.ts';
import type { Presenter } from '../../presenter.ts';
import { abbreviate, UNSET } from '../../printers/cells.ts';

export const endpointSlicePresenter: Presenter<EndpointSlice> = {
  type: ENDPOINT_SLICE,
  columns: ({ addressType, ports, endpoints }, AGE) => ({
    ADDRESSTYPE: addressType,
    PORTS: abbreviate(ports?.map(({ port, name }) => String(port ?? name ?? '*')) ?? [], UNSET),
    ENDPOINTS: abbreviate(endpoints?.flatMap(({ addresses }) => addresses) ?? [], UNSET),
    AGE,
  }),
  details: () => import('./describe.ts'),
};
