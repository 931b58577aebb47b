import { lengthProblems, patternMessage, subdomainProblems } from '../../selector/validate.ts';
import { isIp } from '../../text/ip-syntax.ts';
import type { IntOrString } from '../objects.ts';
import { invalidValue, oneOf, required, type Problems } from './problems.ts';

const MAX_LABEL_LENGTH = 63;
const LABEL_PATTERN = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
const SERVICE_PATTERN = '[a-z]([-a-z0-9]*[a-z0-9])?';
const LABEL = new RegExp(`^${LABEL_PATTERN}$`);
const SERVICE = new RegExp(`^${SERVICE_PATTERN}$`);

const CHARACTERS = "must consist of lower case alphanumeric characters or '-'";
const LABEL_RULE = patternMessage(
  `a lowercase RFC 1123 label ${CHARACTERS}, and must start and end with an alphanumeric character`,
  LABEL_PATTERN,
  'my-name',
  '123-abc',
);
const SERVICE_RULE = patternMessage(
  `a DNS-1035 label ${CHARACTERS}, start with an alphabetic character, and end with an alphanumeric character`,
  SERVICE_PATTERN,
  'my-name',
  'abc-123',
);

export function dnsLabelProblems(text: string): string[] {
  const problems = lengthProblems(text, MAX_LABEL_LENGTH);
  if (LABEL.test(text)) return problems;
  return [...problems, subdomainProblems(text).length === 0 ? 'must not contain dots' : LABEL_RULE];
}

export function serviceNameProblems(text: string): string[] {
  return [...lengthProblems(text, MAX_LABEL_LENGTH), ...(SERVICE.test(text) ? [] : [SERVICE_RULE])];
}

/** Checks a name that may be left out, but not be empty. */
export function validateDnsLabel(path: string, text: string | undefined): Problems {
  if (text === undefined) return [];
  return text === '' ? required(path) : invalidValue(path, text, ...dnsLabelProblems(text));
}

function portNameProblems(name: string): string[] {
  const rules: [boolean, string][] = [
    [name.length > 15, 'must be no more than 15 characters'],
    [
      !/^[-a-z0-9]+$/.test(name),
      'must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)',
    ],
    [!/[a-z]/.test(name), 'must contain at least one letter (a-z)'],
    [name.includes('--'), 'must not contain consecutive hyphens'],
    [/^-|-$/.test(name), 'must not begin or end with a hyphen'],
  ];
  return rules.filter(([isBroken]) => isBroken).map(([, message]) => message);
}

/** Checks a port's number or its name. */
export function validatePort(path: string, port: IntOrString | undefined): Problems {
  if (typeof port === 'string') return invalidValue(path, port, ...portNameProblems(port));
  if (port === undefined || (port >= 1 && port <= 65_535)) return [];
  return invalidValue(path, port, 'must be between 1 and 65535, inclusive');
}

export function validateProtocol(path: string, protocol: string): Problems {
  return oneOf(`${path}.protocol`, protocol, ['SCTP', 'TCP', 'UDP']);
}

export function validateAddress(path: string, text: string): Problems {
  if (isIp(text)) return [];
  return invalidValue(path, text, 'must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)');
}

/** For kinds whose names need only fit in a URL, such as `system:viewer`. */
export function pathSegmentProblems(name: string): string[] {
  return ['/', '%']
    .filter((mark) => name.includes(mark))
    .map((mark) => `may not contain '${mark}'`);
}

/** Checks the kind and the name by which one object refers to another. */
export function validateReference(
  path: string,
  reference: { kind?: string; name?: string },
): Problems {
  return (['kind', 'name'] as const).flatMap((key) => {
    const [at, text] = [`${path}.${key}`, reference[key]];
    return text ? invalidValue(at, text, ...pathSegmentProblems(text)) : required(at);
  });
}
