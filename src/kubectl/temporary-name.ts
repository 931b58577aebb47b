import { digest } from '../cluster/server/identity.ts';
import type { Host } from './command.ts';

/** As in `/tmp/LIVE-2753657785`. The number looks random, and is the same in every replay. */
export function temporaryName({ cluster, files, env }: Host, prefix: string, suffix = ''): string {
  const folder = ((env.get('TMPDIR') ?? '') || '/tmp').replace(/\/$/, '');
  for (let attempt = 0; ; attempt++) {
    const number = digest(`${prefix} ${cluster.now} ${cluster.revision}`, attempt);
    const path = `${folder}/${prefix}-${number}${suffix}`;
    if (files.read(path) === undefined) return path;
  }
}
