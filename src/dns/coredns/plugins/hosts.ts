// Answers from a hosts file and from lines in its own block.

import { addressOfReverseName, addressType } from '../../addresses.ts';
import { readHosts, type HostsEntry } from '../../hosts-file.ts';
import { authoritative } from '../../message.ts';
import { longestZone, normalName } from '../../names.ts';
import { passOn, readFile, type Plugin, type Result, type Setup, type Turn } from '../plugin.ts';
import type { Cursor } from '../syntax/cursor.ts';
import { parseInteger, readDuration, unknownProperty } from '../syntax/values.ts';
import { fallthroughZones, zonesOf } from '../syntax/zones.ts';

interface Options {
  readonly zones: readonly string[];
  readonly entries: HostsEntry[];
  fallthrough: readonly string[];
  answersReverse: boolean;
  ttl: number;
}

function readTtl(cursor: Cursor): number {
  const [word] = cursor.arguments();
  if (word === undefined) throw cursor.error('ttl needs a time in second', 'argument-count');
  const ttl = parseInteger(word);
  if (ttl === undefined) throw cursor.error('ttl needs a number of second');
  if (ttl <= 0 || ttl > 65_535) throw cursor.error('ttl provided is invalid');
  return ttl;
}

/** The simulator reads the file only when the Corefile is loaded. */
function readReload({ cursor, remark }: Setup): void {
  const [word, ...more] = cursor.arguments();
  if (word === undefined || more.length > 0) {
    throw cursor.error('reload needs a duration (zero seconds to disable)', 'argument-count');
  }
  const interval = readDuration(cursor, word, () =>
    cursor.error(`invalid duration for reload '${word}'`),
  );
  if (interval < 0) throw cursor.error(`invalid negative duration for reload '${word}'`);
  remark('no-effect-here', { word: 'reload' });
}

/** Any other word starts an entry, but only above `fallthrough`. */
function readEntry({ cursor, remark }: Setup, options: Options): void {
  if (options.fallthrough.length > 0) {
    const isEntry = readHosts(`${cursor.word} name`).length > 0;
    const text = `unknown property '${cursor.word}'`;
    throw isEntry ? cursor.error(text, 'entry-after-fallthrough') : unknownProperty(cursor);
  }
  const { word } = cursor;
  const entries = readHosts([word, ...cursor.arguments()].join(' '));
  if (entries.length === 0) remark('hosts-line-ignored', { word });
  options.entries.push(...entries);
}

function readOptions(setup: Setup): Options {
  const { cursor, print, remark } = setup;
  const [path = '/etc/hosts', ...zones] = cursor.arguments();
  const file = readFile(setup, path);
  if (file === undefined) {
    print(`[WARNING] plugin/hosts: File does not exist: ${path}`);
    remark('missing-file', { word: path });
  }
  const options: Options = {
    zones: zones.length > 0 ? zonesOf(zones) : setup.zones,
    entries: readHosts(file ?? ''),
    fallthrough: [],
    answersReverse: true,
    ttl: 3600,
  };
  for (const property of cursor.block()) {
    if (property === 'fallthrough') options.fallthrough = fallthroughZones(cursor.arguments());
    else if (property === 'no_reverse') options.answersReverse = false;
    else if (property === 'ttl') options.ttl = readTtl(cursor);
    else if (property === 'reload') readReload(setup);
    else readEntry(setup, options);
  }
  return options;
}

export const hosts: Plugin = (setup) => {
  const { zones, entries, fallthrough, answersReverse, ttl } = setup.cursor.once(() =>
    readOptions(setup),
  );
  const pairs = entries.flatMap(({ address, names }) =>
    names.map((name) => ({ address, name: normalName(name) })),
  );

  function answerWith(turn: Turn, values: readonly string[]): Result {
    const { name, type } = turn.query;
    if (values.length > 0) turn.note('hosts-entry', { count: values.length });
    else turn.note('hosts-other-type');
    return authoritative({
      answer: values.map((data) => ({ name: name.toLowerCase(), type, ttl, data })),
    });
  }

  return (turn) => {
    const name = turn.query.name.toLowerCase();
    const { type } = turn.query;
    if (type === 'PTR') {
      const address = answersReverse ? addressOfReverseName(name) : undefined;
      const names = pairs
        .filter((pair) => pair.address === address && longestZone(pair.name, zones))
        .map((pair) => pair.name);
      return names.length > 0 ? answerWith(turn, names) : passOn(turn, 'hosts-unknown-address');
    }
    if (!longestZone(name, zones)) return passOn(turn, 'outside-zones', { zones: zones.join(' ') });

    const addresses = pairs.filter((pair) => pair.name === name).map(({ address }) => address);
    if (addresses.length > 0) {
      return answerWith(
        turn,
        addresses.filter((address) => addressType(address) === type),
      );
    }
    if (longestZone(name, fallthrough)) return passOn(turn, 'fell-through');
    turn.note('hosts-unlisted');
    return { givesUp: 'SERVFAIL' };
  };
};
