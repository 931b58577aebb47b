import { sortedEntries } from '../../cluster/json.ts';
import { CONFIG_MAP } from '../../cluster/kinds/config-map.ts';
import type { ConfigMap } from '../../cluster/objects.ts';
import { heading } from '../describe/layout.ts';
import type { Presenter } from '../presenter.ts';

export function byteCount(base64: string): number {
  return Math.floor((base64.replaceAll('=', '').length * 3) / 4);
}

function describeConfigMap(map: ConfigMap): string[] {
  const texts = sortedEntries(map.data ?? {}).map(([key, value]) => `${key}:\n----\n${value}\n`);
  const binaries = sortedEntries(map.binaryData ?? {}).map(
    ([key, value]) => `${key}: ${byteCount(value)} bytes`,
  );
  return [...heading(map), '\nData\n====', ...texts, '\nBinaryData\n====', ...binaries, ''];
}

export const configMapPresenter: Presenter<ConfigMap> = {
  type: CONFIG_MAP,
  columns: ({ data, binaryData }, AGE) => ({
    DATA: Object.keys({ ...data, ...binaryData }).length,
    AGE,
  }),
  describe: describeConfigMap,
};
