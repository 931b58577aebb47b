// Sends the query to an upstream server, and passes on whatever that replies.

import { goQuote } from '../../../text/go-quote.ts';
import { parseAddress } from '../../addresses.ts';
import type { Exchange } from '../../exchange.ts';
import { isWithin, longestZone } from '../../names.ts';
import { passOn, readFile, type GivingUp, type Plugin, type Setup } from '../plugin.ts';
import type { Cursor } from '../syntax/cursor.ts';
import {
  formatDuration,
  parseInteger,
  readDuration,
  readInteger,
  splitHostPort,
  unknownProperty,
} from '../syntax/values.ts';
import { splitTransport, zonesOf } from '../syntax/zones.ts';

interface Upstream {
  readonly address: string;
  /** As written, since CoreDNS loads any word here. */
  readonly port: string;
}

interface Options {
  readonly zone: string;
  readonly upstreams: readonly Upstream[];
  readonly except: string[];
  policy: string;
  maxConcurrent: number;
}

const MAX_UPSTREAMS = 15;
const CLOSED_PORT = -1;
const POLICIES = ['random', 'round_robin', 'sequential'];
const NOT_MODELLED = [
  'tls',
  'tls_servername',
  'next',
  'failover',
  'failfast_all_unhealthy_upstreams',
];

function nameserversIn(resolvConf: string): Upstream[] {
  return resolvConf.split('\n').flatMap((line) => {
    const [keyword, address] = line.trim().split(/\s+/);
    return keyword === 'nameserver' && address ? [{ address, port: '53' }] : [];
  });
}

/** A word is an address, with or without a port, or else the name of a resolv.conf. */
function readUpstreams(setup: Setup, word: string): Upstream[] {
  const { cursor, notModelled } = setup;
  const [transport, rest] = splitTransport(word);
  const split = splitHostPort(rest);
  const { host: written, port } = 'problem' in split ? { host: rest, port: '53' } : split;
  const address = parseAddress(written);
  if (!address) {
    const file = readFile(setup, rest);
    if (file !== undefined) return nameserversIn(file);
    throw cursor.bareError(`not an IP address or file: ${goQuote(rest)}`, 'bad-upstream', { word });
  }
  if (transport === 'tls') notModelled('forward tls://');
  if (transport === 'dns' || transport === 'tls') return [{ address, port }];
  const withPort = 'problem' in split ? `${word}:443` : word;
  const text = `'${transport}' is not supported as a destination protocol in forward: ${withPort}`;
  throw cursor.bareError(text, 'bad-upstream', { word });
}

function readCount(cursor: Cursor, property: string): number {
  const count = readInteger(cursor, cursor.argument());
  if (count < 0) throw cursor.bareError(`${property} can't be negative: ${count}`);
  return count;
}

function readInterval(cursor: Cursor, property: string): void {
  const interval = readDuration(cursor, cursor.argument());
  const shown = property === 'expire' ? formatDuration(interval) : interval * 1e6;
  if (interval < 0) throw cursor.bareError(`${property} can't be negative: ${shown}`);
  while (property === 'health_check' && cursor.nextArgument()) {
    if (cursor.word !== 'no_rec')
      throw cursor.bareError(`health_check: unknown option ${cursor.word}`);
  }
}

/** Options on connections and health checks are checked, but no answer here depends on them. */
function readTuning({ cursor, remark }: Setup, property: string): void {
  if (property === 'max_fails') {
    readCount(cursor, property);
  } else if (property === 'health_check' || property === 'expire') {
    readInterval(cursor, property);
  } else if (property !== 'force_tcp' && property !== 'prefer_udp') {
    throw unknownProperty(cursor);
  } else if (cursor.nextArgument()) {
    throw cursor.argumentError();
  }
  remark('no-effect-here', { word: property });
}

function readProperty(setup: Setup, property: string, options: Options): void {
  const { cursor } = setup;
  if (property === 'except') {
    options.except.push(...zonesOf(cursor.arguments(1)));
  } else if (property === 'max_concurrent') {
    options.maxConcurrent = readCount(cursor, property);
  } else if (property === 'policy') {
    options.policy = cursor.argument();
    if (!POLICIES.includes(options.policy))
      throw cursor.error(`unknown policy '${options.policy}'`);
  } else if (NOT_MODELLED.includes(property)) {
    setup.notModelled(`forward ${property}`);
    cursor.arguments();
  } else {
    readTuning(setup, property);
  }
}

function readOptions(setup: Setup): Options {
  const { cursor, print } = setup;
  const from = cursor.argument();
  const [zone] = zonesOf([from]);
  if (zone === undefined) throw cursor.crash();
  // 1.8.4 means to warn of a network that takes several zones, but warns of any zone but the root.
  if (zone !== '.') {
    print(
      `[WARNING] plugin/forward: Unsupported CIDR notation: '${from}' expands to multiple zones. ` +
        `Using only '${zone}'.`,
    );
  }
  const words = cursor.arguments();
  if (words.length === 0)
    throw cursor.argumentError(/^\.[/\d]/.test(from) ? 'zone-joined' : 'argument-count');
  const upstreams = words.flatMap((word) => readUpstreams(setup, word));
  if (upstreams.length === 0) throw cursor.bareError('no nameservers found', 'bad-upstream');

  const options = { zone, upstreams, except: [], policy: 'random', maxConcurrent: 0 };
  for (const property of cursor.block()) readProperty(setup, property, options);
  return options;
}

function failureAfter({ host, draw }: Setup, to: string, { outcome }: Exchange): GivingUp {
  const cause = outcome === 'unreachable' ? 'read: connection refused' : 'i/o timeout';
  const error = `read udp ${host.address}:${32_768 + draw(28_232)}->${to}: ${cause}`;
  return { givesUp: 'SERVFAIL', error };
}

export const forward: Plugin = (setup) => {
  const { cursor, metrics } = setup;
  const { zone, upstreams, except, policy, maxConcurrent } = cursor.once(() => readOptions(setup));
  if (upstreams.length > MAX_UPSTREAMS) {
    const text = `more than ${MAX_UPSTREAMS} TOs configured: ${upstreams.length}`;
    throw cursor.bareError(text, 'argument-count');
  }
  let queries = 0;

  return (turn) => {
    const name = turn.query.name.toLowerCase();
    if (!isWithin(name, zone)) return passOn(turn, 'outside-zones', { zones: zone });
    const excepted = name === zone ? undefined : longestZone(name, except);
    if (excepted) return passOn(turn, 'forward-excepted', { zone: excepted });

    // Taking turns also stands in for the `random` policy.
    const first = policy === 'sequential' ? 0 : queries++ % upstreams.length;
    let failure: GivingUp = { givesUp: 'SERVFAIL' };
    for (const { address, port } of [...upstreams.slice(first), ...upstreams.slice(0, first)]) {
      const to = address.includes(':') ? `[${address}]:${port}` : `${address}:${port}`;
      const exchange = turn.askOther(address, parseInteger(port) ?? CLOSED_PORT);
      if (exchange.reply) {
        metrics.count('forward_requests_total', { to });
        metrics.count('forward_responses_total', { to, rcode: exchange.reply.rcode });
        turn.note('forwarded', { to });
        return exchange.reply;
      }
      failure = failureAfter(setup, to, exchange);
      turn.note(exchange.outcome === 'cycle' ? 'forward-cycle' : 'forward-failed', { to });
      if (exchange.outcome !== 'cycle') continue;
      // A real query goes round until there are too many copies of it, or its time is up.
      const error = `concurrent queries exceeded maximum ${maxConcurrent}`;
      return maxConcurrent > 0 ? { givesUp: 'REFUSED', error } : failure;
    }
    return failure;
  };
};
