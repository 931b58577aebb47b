import { sortedEntries } from '../../../cluster/json.ts';
import type { Secret } from '../../../cluster/objects.ts';
import { heading } from '../../describe/layout.ts';
import { byteCount } from '../config-map/describe.ts';

export function describe(secret: Secret): string[] {
  const sizes = sortedEntries(secret.data ?? {}).map(
    ([key, value]) => `${key}:\t${byteCount(value)} bytes`,
  );
  return [...heading(secret), `\nType:\t${secret.type}\n\nData\n====`, ...sizes];
}

export const hidesEvents = true;
