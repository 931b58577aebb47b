import ipaddr from 'ipaddr.js';
import { isIPv4 } from './ip-syntax.ts';

export type IpAddress = ipaddr.IPv4 | ipaddr.IPv6;

/** The library is lax about a dotted ending, and would read `::1.2.3.4` as `::ffff:1.2.3.4`. */
function withHexEnding(text: string): string {
  const start = text.lastIndexOf(':') + 1;
  const ending = text.slice(start);
  if (!isIPv4(ending)) return text;
  const groups = ipaddr.IPv4.parse(ending).toIPv4MappedAddress().parts.slice(-2);
  return text.slice(0, start) + groups.map((group) => group.toString(16)).join(':');
}

/** As strict as Go's `net.ParseIP`: no short, octal or hexadecimal IPv4, and no zone. */
export function parseIp(text: string): IpAddress | undefined {
  if (!text.includes(':')) return isIPv4(text) ? ipaddr.IPv4.parse(text) : undefined;
  const hex = withHexEnding(text);
  return /^[\da-f:]{2,39}$/i.test(hex) && ipaddr.IPv6.isValid(hex)
    ? ipaddr.IPv6.parse(hex)
    : undefined;
}

export function isRange(text: string): boolean {
  return parseIp(text.replace(/\/\d+$/, '')) !== undefined && ipaddr.isValidCIDR(text);
}

/** False too if either is not well formed. @param range Such as `10.0.0.0/8`. */
export function isInRange(address: string, range: string): boolean {
  const own = parseIp(address);
  if (!own || !isRange(range)) return false;
  const [network, bits] = ipaddr.parseCIDR(range);
  return network.kind() === own.kind() && own.match(network, bits);
}
