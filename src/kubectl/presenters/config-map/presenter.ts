import { CONFIG_MAP } from '../../../cluster/kinds/config-map.ts';
import type { ConfigMap } from '../../../cluster/objects.ts';
import type { Presenter } from '../../presenter.ts';

export const configMapPresenter: Presenter<ConfigMap> = {
  type: CONFIG_MAP,
  columns: ({ data, binaryData }, AGE) => ({
    DATA: Object.keys({ ...data, ...binaryData }).length,
    AGE,
  }),
  details: () => import('./describe.ts'),
};
