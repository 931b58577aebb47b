import type { Client } from '../../../dns/client.ts';
import type { Program } from '../../../process/program.ts';
import { curl } from './curl.ts';
import { dig } from './dig/dig.ts';
import { getent } from './getent.ts';
import { nslookup } from './nslookup.ts';
import { resolve } from './resolve.ts';

/** The programs that ask, from the shell or from inside a container. */
export function toolsFor(client: Client): Record<string, Program> {
  return {
    dig: dig(client),
    nslookup: nslookup(client),
    getent: getent(client),
    resolve: resolve(client),
    curl: curl(client),
  };
}
