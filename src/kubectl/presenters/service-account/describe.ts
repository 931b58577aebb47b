import { goPrint } from '../../../cluster/go-json.ts';
import { valuesAt } from '../../../cluster/json.ts';
import type { ServiceAccount } from '../../../cluster/objects.ts';
import { heading, stacked } from '../../describe/layout.ts';

export function describe(account: ServiceAccount): string[] {
  const names = (field: string): string[] => valuesAt(account, `${field}.name`).map(goPrint);
  return [
    ...heading(account),
    ...stacked('Image pull secrets', names('imagePullSecrets')),
    ...stacked('Mountable secrets', names('secrets')),
    ...stacked('Tokens', []),
  ];
}
