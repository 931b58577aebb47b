import { SERVICE } from '../../../cluster/kinds/service.ts';
import type { Service } from '../../../cluster/objects.ts';
import type { Presenter } from '../../presenter.ts';
import { formatLabels, NONE } from '../../printers/cells.ts';

function externalAddresses({ spec, status }: Service): string {
  if (spec.type === 'ExternalName') return spec.externalName ?? '';
  const balancers = (status.loadBalancer.ingress ?? []).map(({ ip, hostname }) => ip ?? hostname);
  const addresses = [...balancers, ...(spec.externalIPs ?? [])].join(',');
  return addresses || (spec.type === 'LoadBalancer' ? '<pending>' : NONE);
}

export const servicePresenter: Presenter<Service> = {
  type: SERVICE,
  columns: (service, AGE) => ({
    TYPE: service.spec.type,
    'CLUSTER-IP': service.spec.clusterIP ?? NONE,
    'EXTERNAL-IP': externalAddresses(service),
    'PORT(S)':
      service.spec.ports
        ?.map(
          ({ port, nodePort, protocol }) => `${port}${nodePort ? `:${nodePort}` : ''}/${protocol}`,
        )
        .join(',') ?? NONE,
    AGE,
    '+SELECTOR': formatLabels(service.spec.selector),
  }),
  details: () => import('./describe.ts'),
};
