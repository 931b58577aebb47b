import { sortedEntries } from '../../cluster/json.ts';
import { SECRET } from '../../cluster/kinds/secret.ts';
import type { Secret } from '../../cluster/objects.ts';
import { heading } from '../describe/layout.ts';
import type { Presenter } from '../presenter.ts';
import { byteCount } from './config-map.ts';

function describeSecret(secret: Secret): string[] {
  const sizes = sortedEntries(secret.data ?? {}).map(
    ([key, value]) => `${key}:\t${byteCount(value)} bytes`,
  );
  return [...heading(secret), `\nType:\t${secret.type}\n\nData\n====`, ...sizes];
}

export const secretPresenter: Presenter<Secret> = {
  type: SECRET,
  columns: ({ type, data = {} }, AGE) => ({ TYPE: type, DATA: Object.keys(data).length, AGE }),
  describe: describeSecret,
  hidesEvents: true,
};
