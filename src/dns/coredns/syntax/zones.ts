import { goQuote } from '../../../text/go-quote.ts';
import { addressBytes, reverseName } from '../../addresses.ts';
import { nameProblem, normalName, withFinalDot } from '../../names.ts';
import { parseInteger } from './values.ts';

/** A server block's key, such as `dns://example.org:53`. A network stands for its reverse zones. */
interface ZoneAddress {
  readonly transport: string;
  /** They end in a dot, and keep their letter case. */
  readonly zones: readonly string[];
  readonly port: number | undefined;
}

const MAX_ZONE = 255;

export function splitTransport(word: string): [transport: string, rest: string] {
  const [prefix = '', transport = 'dns'] = /^(dns|tls|grpc|https):\/\//.exec(word) ?? [];
  return [transport, word.slice(prefix.length)];
}

/** A prefix that ends within a byte takes one zone for each value of the rest of that byte. */
function reverseZones(network: string): string[] | undefined {
  const [, address = '', length] = /^([^/]+)\/(\d+)$/.exec(network) ?? [];
  const bytes = addressBytes(address);
  const bits = Number(length);
  if (!bytes || bits > 8 * bytes.length) return undefined;
  const count = Math.ceil(bits / 8);
  const values = 2 ** (8 * count - bits);
  const first = (bytes[count - 1] ?? 0) & -values;
  return Array.from({ length: values }, (_, offset) =>
    reverseName(bytes.with(count - 1, first + offset), count),
  );
}

export function parseZoneAddress(word: string): ZoneAddress | { readonly problem: string } {
  const [transport, rest] = splitTransport(word);
  const colon = rest.lastIndexOf(':');
  if (colon === rest.length - 1) {
    return { problem: `expecting data after last colon: ${goQuote(rest)}` };
  }
  const port = colon === -1 ? undefined : parseInteger(rest.slice(colon + 1));
  const host = port === undefined ? rest : rest.slice(0, colon);
  if (host.length > MAX_ZONE) {
    return { problem: `specified zone is too long: ${host.length} > ${MAX_ZONE}` };
  }
  // CoreDNS lets a zone start with a dot, so `./etc/resolv.conf` passes for one.
  if (nameProblem(host.replace(/^\.(?=[^.])/, ''))) {
    return { problem: `zone is not a valid domain name: ${host}` };
  }
  return { transport, zones: reverseZones(host) ?? [withFinalDot(host)], port };
}

/** The zones that a plugin's arguments name. CoreDNS passes over a word that is no zone. */
export function zonesOf(words: readonly string[]): string[] {
  return words.flatMap((word) => {
    const address = parseZoneAddress(word);
    return 'problem' in address ? [] : address.zones.map(normalName);
  });
}

/** A bare `fallthrough` is for every zone. */
export function fallthroughZones(words: readonly string[]): string[] {
  return words.length === 0 ? ['.'] : zonesOf(words);
}
