// Turns parsed server blocks into chains of plugins, finding errors in the order that CoreDNS does.

import { DNS_LIMITS } from '../limits.ts';
import { normalName } from '../names.ts';
import type { Remark } from './corefile.ts';
import { isModelledPlugin, PLUGIN_NAMES, type PluginName } from './order.ts';
import type { Duties, Handler, Runtime, Setup } from './plugin.ts';
import { PLUGINS } from './plugins/table.ts';
import { Cursor } from './syntax/cursor.ts';
import { LoadError, ownError } from './syntax/load-error.ts';
import { tokensFor, type ParsedBlock } from './syntax/parse.ts';
import { parseZoneAddress, zonesOf } from './syntax/zones.ts';

export interface Link {
  readonly plugin: PluginName;
  readonly line: number;
  readonly handle: Handler;
}

/** One zone on one port. Each key of a server block gets plugins of its own. */
export interface Site {
  readonly zone: string;
  readonly port: number;
  readonly line: number;
  readonly chain: Link[];
}

export interface Configuration extends Duties {
  readonly sites: readonly Site[];
}

const DEFAULT_PORT = 53;
const MAX_PORT = 65_535;

class Builder {
  readonly #file: string;
  readonly #runtime: Runtime;
  readonly #remarks: Remark[];
  readonly #duties: Duties = { endpoints: [], probes: [] };
  readonly #unmodelled: { line: number; word: string }[] = [];
  #siteCount = 0;
  #steps = 0;

  constructor(file: string, runtime: Runtime, remarks: Remark[]) {
    this.#file = file;
    this.#runtime = runtime;
    this.#remarks = remarks;
  }

  build(blocks: readonly ParsedBlock[]): Configuration {
    const sitesByBlock = new Map(blocks.map((block) => [block, this.#sitesOf(block)]));
    this.#checkSize(sitesByBlock);
    for (const plugin of PLUGIN_NAMES) {
      for (const [block, sites] of sitesByBlock) this.#setUp(plugin, block, sites);
    }
    const sites = [...sitesByBlock.values()].flat();
    checkSites(sites);
    this.#refuseUnmodelled(blocks);
    return { ...this.#duties, sites };
  }

  #sitesOf({ keys }: ParsedBlock): Site[] {
    return keys.flatMap(({ text, line }) => {
      const address = parseZoneAddress(text);
      if ('problem' in address) {
        const message = `error inspecting server blocks: ${address.problem}`;
        throw new LoadError(line, message, text.endsWith(':') ? 'yaml-header' : 'bad-zone', {
          word: text,
        });
      }
      const { transport, zones, port = DEFAULT_PORT } = address;
      if (transport !== 'dns') this.#unmodelled.push({ line, word: `${transport}://` });
      this.#siteCount += zones.length;
      const limit = DNS_LIMITS.zones;
      if (this.#siteCount > limit) {
        const sentence = `the zones are over the limit of ${limit}`;
        throw ownError({ file: this.#file, line }, sentence, 'too-large', { limit });
      }
      return transport === 'dns' ? zones.map((zone) => ({ zone, port, line, chain: [] })) : [];
    });
  }

  #checkSize(sitesByBlock: ReadonlyMap<ParsedBlock, readonly Site[]>): void {
    const limit = DNS_LIMITS.words;
    let words = 0;
    for (const [{ directives, lastLine }, sites] of sitesByBlock) {
      for (const { text } of sites.length > 0 ? directives.flat() : []) {
        words += Math.max(1, text.includes('/') ? zonesOf([text]).length : 0) * sites.length;
        if (words <= limit) continue;
        const sentence = `the words, counted once for each zone, are over the limit of ${limit}`;
        throw ownError({ file: this.#file, line: lastLine }, sentence, 'too-large', { limit });
      }
    }
  }

  #spend(cursor: Cursor, steps: number): void {
    const limit = DNS_LIMITS.loadSteps;
    this.#steps += steps;
    if (this.#steps <= limit) return;
    const sentence = `reading its files and patterns, once for each zone, is over the limit of ${limit} steps`;
    throw ownError(cursor, sentence, 'too-large', { limit });
  }

  #setUp(plugin: PluginName, block: ParsedBlock, sites: readonly Site[]): void {
    const tokens = tokensFor(block, plugin);
    const [first] = tokens;
    if (!first) return;
    const zones = sites.map(({ zone }) => normalName(zone));
    for (const site of sites) {
      const cursor = new Cursor(this.#file, tokens);
      const setup: Setup = {
        ...this.#runtime,
        cursor,
        zones,
        port: site.port,
        duties: this.#duties,
        spend: (steps) => this.#spend(cursor, steps),
        remark: (reason, facts = {}) => {
          if (site === sites[0]) this.#remarks.push({ line: cursor.line, reason, facts });
        },
        notModelled: (word) => this.#unmodelled.push({ line: cursor.line, word }),
      };
      try {
        const handle = PLUGINS[plugin](setup);
        if (handle) site.chain.push({ plugin, line: first.line, handle });
      } catch (error) {
        throw error instanceof LoadError ? error.from(plugin) : error;
      }
    }
  }

  #refuseUnmodelled(blocks: readonly ParsedBlock[]): void {
    const plugins = blocks
      .flatMap(({ directives }) => directives.flatMap((tokens) => tokens.slice(0, 1)))
      .filter(({ text }) => !isModelledPlugin(text))
      .map(({ text, line }) => ({ line, word: text }));
    const [first] = [...plugins, ...this.#unmodelled].sort((a, b) => a.line - b.line);
    if (first) {
      const { line, word } = first;
      const what = plugins.includes(first) ? 'a real CoreDNS plugin' : 'part of CoreDNS';
      const sentence = `'${word}' is ${what}, but it is not modelled`;
      throw ownError({ file: this.#file, line }, sentence, 'not-modelled', { word });
    }
    if (blocks.length > 0) return;
    const sentence = "with no server block CoreDNS runs the 'whoami' plugin, which is not modelled";
    throw ownError({ file: this.#file, line: 0 }, sentence, 'no-server-block');
  }
}

function checkSites(sites: readonly Site[]): void {
  const served = new Set<string>();
  for (const { zone, port, line } of sites) {
    const key = `dns://${zone}:${port}`;
    if (served.has(key)) {
      throw new LoadError(line, `cannot serve ${key} - it is already defined`, 'repeated-zone', {
        zone,
      });
    }
    served.add(key);
  }
  const stray = sites.find(({ port }) => port < 0 || port > MAX_PORT);
  if (!stray) return;
  const word = `${stray.zone}:${stray.port}`;
  throw new LoadError(stray.line, `address ${stray.port}: invalid port`, 'bad-zone', { word });
}

/** @throws {LoadError} */
export function configure(
  file: string,
  blocks: readonly ParsedBlock[],
  runtime: Runtime,
  remarks: Remark[],
): Configuration {
  return new Builder(file, runtime, remarks).build(blocks);
}
