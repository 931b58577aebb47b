import { SERVICE_ACCOUNT } from '../../../cluster/kinds/service-account.ts';
import type { ServiceAccount } from '../../../cluster/objects.ts';
import type { Presenter } from '../../presenter.ts';

export const serviceAccountPresenter: Presenter<ServiceAccount> = {
  type: SERVICE_ACCOUNT,
  columns: ({ secrets = [] }, AGE) => ({ SECRETS: secrets.length, AGE }),
  details: () => import('./describe.ts'),
};
