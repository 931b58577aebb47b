import { sortedEntries } from '../../../cluster/json.ts';
import type { ConfigMap } from '../../../cluster/objects.ts';
import { heading } from '../../describe/layout.ts';

export function byteCount(base64: string): number {
  return Math.floor((base64.replaceAll('=', '').length * 3) / 4);
}

export function describe(map: ConfigMap): string[] {
  const texts = sortedEntries(map.data ?? {}).map(([key, value]) => `${key}:\n----\n${value}\n`);
  const binaries = sortedEntries(map.binaryData ?? {}).map(
    ([key, value]) => `${key}: ${byteCount(value)} bytes`,
  );
  return [...heading(map), '\nData\n====', ...texts, '\nBinaryData\n====', ...binaries, ''];
}
