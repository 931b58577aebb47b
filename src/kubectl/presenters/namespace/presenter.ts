import { NAMESPACE } from '../../../cluster/kinds/namespace.ts';
import type { Namespace } from '../../../cluster/objects.ts';
import type { Presenter } from '../../presenter.ts';

export const namespacePresenter: Presenter<Namespace> = {
  type: NAMESPACE,
  columns: ({ status }, AGE) => ({ STATUS: status.phase, AGE }),
  details: () => import('./describe.ts'),
};
