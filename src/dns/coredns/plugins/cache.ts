// Keeps replies, denials too, and answers from them until their time is up.

import { SECOND } from '../../../cluster/time.ts';
import { DNS_LIMITS } from '../../limits.ts';
import { mapRecords, type Reply } from '../../message.ts';
import { longestZone } from '../../names.ts';
import { isReply, passOn, serverLabel, type Plugin, type Setup } from '../plugin.ts';
import { classOf } from '../reply-class.ts';
import type { Cursor } from '../syntax/cursor.ts';
import { parseInteger, readInteger, unknownPropertyAsCount } from '../syntax/values.ts';
import { zonesOf } from '../syntax/zones.ts';

/** The rules for successes, or those for denials. */
interface Shelf {
  maxTtl: number;
  minTtl: number;
  /** Zones whose replies are not kept, though their TTL is still capped. */
  readonly disabled: string[];
}

interface Options extends Record<'success' | 'denial', Shelf> {
  readonly zones: readonly string[];
}

interface Entry {
  readonly reply: Reply;
  readonly storedAt: number;
  readonly ttl: number;
}

/** Also the TTL of a SERVFAIL, and of a reply with no record to take one from. */
const MIN_TTL = 5;
const MAX_TTL = 3600;

function positiveTtl(cursor: Cursor, ttl: number): number {
  if (ttl > 0) return ttl;
  throw cursor.bareError(`cache TTL can not be zero or negative: ${ttl}`, 'bad-value', {
    word: String(ttl),
  });
}

function readShelf(cursor: Cursor, shelf: Shelf): void {
  const [capacity = '', maxTtl, minTtl] = cursor.arguments(1);
  readInteger(cursor, capacity);
  if (maxTtl !== undefined) shelf.maxTtl = positiveTtl(cursor, readInteger(cursor, maxTtl));
  if (minTtl !== undefined) shelf.minTtl = readInteger(cursor, minTtl);
  if (shelf.minTtl < 0)
    throw cursor.bareError(`cache min TTL can not be negative: ${shelf.minTtl}`);
}

/** 1.8.4 refuses this option. The simulator takes it, because kubeadm's Corefile has it. */
function readDisable({ cursor, remark }: Setup, options: Options): void {
  remark('needs-newer-version', { word: 'disable', version: '1.9.4' });
  const [kind, ...zones] = cursor.arguments(1);
  if (kind !== 'success' && kind !== 'denial') {
    throw cursor.bareError('cache type for disable must be "success" or "denial"');
  }
  options[kind].disabled.push(...(zones.length > 0 ? zonesOf(zones) : ['.']));
}

function readOptions(setup: Setup): Options {
  const { cursor } = setup;
  const words = cursor.arguments();
  const given = parseInteger(words[0] ?? '');
  const ttl = given === undefined ? undefined : positiveTtl(cursor, given);
  const zones = words.slice(ttl === undefined ? 0 : 1);
  const options = {
    zones: zones.length > 0 ? zonesOf(zones) : setup.zones,
    success: { maxTtl: ttl ?? MAX_TTL, minTtl: MIN_TTL, disabled: [] },
    denial: { maxTtl: ttl ?? MAX_TTL / 2, minTtl: MIN_TTL, disabled: [] },
  };
  for (const property of cursor.block()) {
    if (property === 'success' || property === 'denial') {
      readShelf(cursor, options[property]);
    } else if (property === 'disable') {
      readDisable(setup, options);
    } else if (['prefetch', 'serve_stale', 'servfail', 'keepttl'].includes(property)) {
      setup.notModelled(`cache ${property}`);
      cursor.arguments();
    } else {
      throw unknownPropertyAsCount(cursor);
    }
  }
  return options;
}

function kindOf(reply: Reply): 'success' | 'denial' {
  return classOf(reply) === 'success' ? 'success' : 'denial';
}

function ttlFor(reply: Reply, { minTtl, maxTtl }: Shelf): number {
  if (classOf(reply) === 'error') return MIN_TTL;
  const records = [...reply.answer, ...reply.authority, ...reply.additional];
  const start = records.length > 0 ? MAX_TTL : MIN_TTL;
  const lowest = records.reduce((least, { ttl }) => Math.min(least, ttl), start);
  return Math.min(Math.max(lowest, minTtl), maxTtl);
}

function withTtl(reply: Reply, ttl: number): Reply {
  return mapRecords(reply, (record) => ({ ...record, ttl }));
}

export const cache: Plugin = (setup) => {
  const { cursor, host, metrics } = setup;
  const options = cursor.once(() => readOptions(setup));
  const server = serverLabel(setup);
  const entries = new Map<string, Entry>();

  return (turn) => {
    const { name, type } = turn.query;
    if (!longestZone(name, options.zones)) {
      return passOn(turn, 'outside-zones', { zones: options.zones.join(' ') });
    }
    const key = `${type} ${name.toLowerCase()}`;
    const now = host.cluster.waited;
    const entry = entries.get(key);
    const left = entry ? entry.ttl - Math.floor((now - entry.storedAt) / SECOND) : 0;
    if (entry && left > 0) {
      metrics.count('cache_hits_total', { server, type: kindOf(entry.reply) });
      turn.note('cache-hit', { ttl: left });
      return { ...withTtl(entry.reply, left), isAuthoritative: true };
    }

    metrics.count('cache_misses_total', { server });
    const reply = passOn(turn, 'cache-miss');
    if (!isReply(reply) || reply.rcode === 'REFUSED') return reply;
    const shelf = options[kindOf(reply)];
    const ttl = ttlFor(reply, shelf);
    const isKept =
      ttl > 0 && !reply.isTruncated && !reply.question && !longestZone(name, shelf.disabled);
    if (entries.size >= DNS_LIMITS.cacheEntries) entries.delete(entries.keys().next().value ?? key);
    if (isKept) entries.set(key, { reply, storedAt: now, ttl });
    turn.noteReply(isKept ? 'cached' : 'ttl-capped', { ttl });
    return withTtl(reply, ttl);
  };
};
