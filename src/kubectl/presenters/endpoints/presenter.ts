import { ENDPOINTS } from '../../../cluster/kinds/endpoints.ts';
import type { Endpoints } from '../../../cluster/objects.ts';
import type { Presenter } from '../../presenter.ts';
import { abbreviate, NONE } from '../../printers/cells.ts';

function endpointAddresses({ subsets = [] }: Endpoints): string {
  const addresses = subsets.flatMap(({ addresses: ready = [], ports }) => {
    const suffixes = ports?.map(({ port }) => `:${port ?? ''}`) ?? [''];
    return suffixes.flatMap((suffix) => ready.map(({ ip }) => ip + suffix));
  });
  return abbreviate(addresses, subsets.length === 0 ? NONE : '');
}

export const endpointsPresenter: Presenter<Endpoints> = {
  type: ENDPOINTS,
  columns: (endpoints, AGE) => ({ ENDPOINTS: endpointAddresses(endpoints), AGE }),
  details: () => import('./describe.ts'),
};
