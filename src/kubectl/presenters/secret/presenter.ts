import { SECRET } from '../../../cluster/kinds/secret.ts';
import type { Secret } from '../../../cluster/objects.ts';
import type { Presenter } from '../../presenter.ts';

export const secretPresenter: Presenter<Secret> = {
  type: SECRET,
  columns: ({ type, data = {} }, AGE) => ({ TYPE: type, DATA: Object.keys(data).length, AGE }),
  details: () => import('./describe.ts'),
};
