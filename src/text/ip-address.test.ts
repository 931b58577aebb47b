import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseIp } from './ip-address.ts';
import { isIp } from './ip-syntax.ts';

test.each([
  ['10.0.0.1', '10.0.0.1'],
  ['2001:0DB8:0:0::1', '2001:db8::1'],
  ['::1.2.3.4', '::102:304'],
  ['::ffff:1.2.3.4', '::ffff:102:304'],
  ['1:2:3:4:5:6:7::', '1:2:3:4:5:6:7:0'],
])('reads %s', (text, address) => {
  expect(parseIp(text).toString()).toBe(address);
  expect(isIp(text)).toBe(true);
});

test.each([
  ...['010.0.0.1', '127.1', '0x7f.0.0.1', '2130706433', '1.2.3.4 '],
  ...['::ffff:01.2.3.4', '::ffff:0x1.2.3.4', 'fe80::1%eth0', '00001::', ':::', '1:2:3'],
  ...['1:2:3:4::5:6:7:8', '::1:2:3:4:5:6:7:8', '1:2:3:4:5:6:7:8::', '1:2:3:4:5:6:7:', '::1:'],
])('refuses %j, as Go does', (text) => {
  expect(parseIp(text)).toBeUndefined();
  expect(isIp(text)).toBe(false);
});

test('takes for an address just what it can read', async () => {
  const group = fc.constantFrom('0', '1', 'f', 'ABCD', '0001', '', '00001', '1.2.3.4', '1.2.3.04');
  const octet = fc.constantFrom('0', '1', '99', '255', '256', '01', '', '0x1');
  const text = fc.oneof(
    fc.array(group, { maxLength: 10 }).map((groups) => groups.join(':')),
    fc.array(octet, { minLength: 3, maxLength: 5 }).map((octets) => octets.join('.')),
  );
  const property = fc.property(text, (one) => isIp(one) === (parseIp(one) !== undefined));
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});
