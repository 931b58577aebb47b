import { goPrint } from '../../cluster/go-json.ts';
import { valuesAt } from '../../cluster/json.ts';
import { SERVICE_ACCOUNT } from '../../cluster/kinds/service-account.ts';
import type { ServiceAccount } from '../../cluster/objects.ts';
import { heading, stacked } from '../describe/layout.ts';
import type { Presenter } from '../presenter.ts';

function describeServiceAccount(account: ServiceAccount): string[] {
  const names = (field: string): string[] => valuesAt(account, `${field}.name`).map(goPrint);
  return [
    ...heading(account),
    ...stacked('Image pull secrets', names('imagePullSecrets')),
    ...stacked('Mountable secrets', names('secrets')),
    ...stacked('Tokens', []),
  ];
}

export const serviceAccountPresenter: Presenter<ServiceAccount> = {
  type: SERVICE_ACCOUNT,
  columns: ({ secrets = [] }, AGE) => ({ SECRETS: secrets.length, AGE }),
  describe: describeServiceAccount,
};
