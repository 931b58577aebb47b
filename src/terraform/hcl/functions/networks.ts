import ipaddr from 'ipaddr.js';
import { NUMBER, STRING } from '../../values/type.ts';
import { string, textIn, type Value } from '../../values/value.ts';
import { notModelled } from '../problem.ts';
import { CallError, integerIn, parameter, type Builtins } from './builtin.ts';

const BITS = 32;
const LEADING_ZEROS = /\b0+(?=\d)/g;

function parseNetwork(prefix: Value): { base: number; length: number } {
  const text = textIn(prefix);
  if (text.includes(':')) throw notModelled('an IPv6 prefix');
  // Unlike the rest of Go, Terraform still reads `010` as ten.
  const decimal = text.replace(LEADING_ZEROS, '');
  if (!ipaddr.IPv4.isValidCIDRFourPartDecimal(decimal)) {
    throw new CallError(`invalid CIDR expression: invalid CIDR address: ${text}`);
  }
  const [, length] = ipaddr.IPv4.parseCIDR(decimal);
  const { octets } = ipaddr.IPv4.networkAddressFromCIDR(decimal);
  return { base: octets.reduce((sum, octet) => sum * 256 + octet), length };
}

function dotted(address: number): string {
  return ipaddr.IPv4.parse(String(address)).toString();
}

function subnet(prefix: Value, newBits: Value, position: Value): Value {
  const [extension, index] = [integerIn(newBits), integerIn(position)];
  const { base, length } = parseNetwork(prefix);
  if (extension < 0 || index < 0) throw notModelled('cidrsubnet with a negative number');
  if (length + extension > BITS) {
    throw new CallError(`insufficient address space to extend prefix of ${length} by ${extension}`);
  }
  if (index >= 2 ** extension) {
    throw new CallError(
      `prefix extension of ${extension} does not accommodate a subnet numbered ${index}`,
    );
  }
  return string(`${dotted(base + index * 2 ** (BITS - length - extension))}/${length + extension}`);
}

/** A negative number counts back from the end of the network. */
function host(prefix: Value, position: Value): Value {
  const index = integerIn(position);
  const { base, length } = parseNetwork(prefix);
  const size = 2 ** (BITS - length);
  if (index >= -size && index < size)
    return string(dotted(base + (index < 0 ? size + index : index)));
  throw new CallError(`prefix of ${length} does not accommodate a host numbered ${index}`);
}

const PREFIX = parameter('prefix', STRING);

export const NETWORKS: Builtins = {
  cidrhost: { parameters: [PREFIX, parameter('hostnum', NUMBER)], returns: STRING, run: host },
  cidrsubnet: {
    parameters: [PREFIX, parameter('newbits', NUMBER), parameter('netnum', NUMBER)],
    returns: STRING,
    run: subnet,
  },
};
