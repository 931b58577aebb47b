// The formats of strings that the API server knows.

import { parseDuration } from '../../text/go-duration.ts';
import { isRange, parseIp } from '../../text/ip-address.ts';
import { isIPv4 } from '../../text/ip-syntax.ts';
import { subdomainProblems } from '../../selector/validate.ts';
import { base64Fault } from '../schema/base64.ts';
import { dnsLabelProblems } from '../validation/names.ts';

type Test = (text: string) => boolean;

const HOST_LABEL = /^[\p{L}\d](?:[\p{L}\d-]{0,61}[\p{L}\d])?$/u;
const CLOCK = /^([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?(z|[+-]\d\d:\d\d)$/i;

function matching(pattern: RegExp): Test {
  return (text) => pattern.test(text);
}

function uuid(version = '[\\da-f]'): Test {
  return matching(
    new RegExp(`^[\\da-f]{8}-?[\\da-f]{4}-?${version}[\\da-f]{3}-?[\\da-f]{4}-?[\\da-f]{12}$`, 'i'),
  );
}

function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

function isDateTime(text: string): boolean {
  const [date = '', clock = ''] = text.split(/t/i);
  return isDate(date) && CLOCK.test(clock);
}

const TESTS = new Map<string, Test>(
  Object.entries({
    byte: (text) => base64Fault(text) === undefined,
    cidr: isRange,
    date: isDate,
    datetime: isDateTime,
    duration: (text) => typeof parseDuration(text) === 'number' || /\d ?[nuµmshdw]/i.test(text),
    email: matching(/^(?:[^<>]*<)?[^\s@<>]+@[^\s@<>]+>?$/),
    hostname: (text) => text.length <= 255 && text.split('.').every(matching(HOST_LABEL)),
    ipv4: isIPv4,
    ipv6: (text) => text.includes(':') && parseIp(text) !== undefined,
    k8slongname: (text) => subdomainProblems(text).length === 0,
    k8sshortname: (text) => dnsLabelProblems(text).length === 0,
    mac: matching(/^[\da-f]{2}([:-][\da-f]{2}){5}(([:-][\da-f]{2}){2})?$/i),
    hexcolor: matching(/^#?([\da-f]{3}){1,2}$/i),
    bsonobjectid: matching(/^[\da-f]{24}$/i),
    password: () => true,
    uri: matching(/^(\/|[a-z][a-z\d+.-]*:)/i),
    uuid: uuid(),
    uuid3: uuid('3'),
    uuid4: uuid('4'),
    uuid5: uuid('5'),
  } satisfies Record<string, Test>),
);

/** The server checks these too, and the simulator does not. */
const UNCHECKED = ['creditcard', 'isbn', 'isbn10', 'isbn13', 'rgbcolor', 'ssn'];

export function formatTest(format = ''): Test | undefined {
  return TESTS.get(format.replaceAll('-', ''));
}

export function isUncheckedFormat(format = ''): boolean {
  return UNCHECKED.includes(format.replaceAll('-', ''));
}
