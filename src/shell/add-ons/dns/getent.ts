// glibc's getent, on a host with no IPv6 address of its own: `ahosts` then asks only for A.

import type { Client } from '../../../dns/client.ts';
import { parseAddress } from '../../../dns/addresses.ts';
import type { Lookup } from '../../../dns/resolver/trace.ts';
import { joinLines } from '../../../process/programs/inputs.ts';
import type { Program } from '../../../process/program.ts';
import { notModelled } from '../../../process/errors.ts';
import { checkNameCount } from './name-count.ts';

const SOCKET_TYPES = ['STREAM', 'DGRAM', 'RAW'];
const ADDRESS_WIDTH = 15;
const NOT_FOUND_EXIT = 2;

function ahosts(client: Client, name: string): string[] {
  const { addresses, canonicalName = '' } = client.lookUp(name, 4);
  const rows = addresses.flatMap((address) =>
    SOCKET_TYPES.map((type) => `${address.padEnd(ADDRESS_WIDTH)} ${type.padEnd(6)} `),
  );
  return rows.map((row, index) => (index === 0 ? row + canonicalName : row));
}

function aliasesIn({ candidates }: Lookup): string[] {
  const answer =
    candidates.at(-1)?.queries.findLast(({ reply }) => reply?.answer.length)?.reply?.answer ?? [];
  return answer.filter(({ type }) => type === 'CNAME').map(({ name }) => name.slice(0, -1));
}

/** Looks for IPv6 addresses first, and only then for IPv4. */
function hosts(client: Client, name: string): string[] {
  if (parseAddress(name)) throw notModelled('getent hosts ADDRESS', 'Use dig -x.');
  const ipv6 = client.lookUp(name, 6);
  const lookup = ipv6.addresses.length > 0 ? ipv6 : client.lookUp(name, 4);
  const names = [lookup.canonicalName, ...aliasesIn(lookup)].join(' ');
  return lookup.addresses.map((address) => `${address.padEnd(ADDRESS_WIDTH)} ${names}`);
}

const DATABASES = new Map(Object.entries({ ahosts, ahostsv4: ahosts, hosts }));

export function getent(client: Client): Program {
  return {
    usage: 'getent ahosts|hosts NAME...',
    run({ args: [database = '', ...names], out }) {
      const find = DATABASES.get(database);
      if (!find || names.length === 0) {
        throw notModelled(
          `getent ${database}`.trim(),
          'Use getent ahosts NAME or getent hosts NAME.',
        );
      }
      checkNameCount('getent', names.length);
      const results = names.map((name) => find(client, name));
      out(joinLines(results.flat()));
      return results.every((lines) => lines.length > 0) ? 0 : NOT_FOUND_EXIT;
    },
  };
}
