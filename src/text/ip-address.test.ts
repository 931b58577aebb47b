import { expect, test } from 'vitest';
import { parseIp } from './ip-address.ts';

test.each([
  ['10.0.0.1', '10.0.0.1'],
  ['2001:0DB8:0:0::1', '2001:db8::1'],
  ['::1.2.3.4', '::102:304'],
  ['::ffff:1.2.3.4', '::ffff:102:304'],
  ['1:2:3:4:5:6:7::', '1:2:3:4:5:6:7:0'],
])('reads %s', (text, address) => {
  expect(parseIp(text).toString()).toBe(address);
});

test.each([
  ...['010.0.0.1', '127.1', '0x7f.0.0.1', '2130706433', '1.2.3.4 '],
  ...['::ffff:01.2.3.4', '::ffff:0x1.2.3.4', 'fe80::1%eth0', '00001::', ':::', '1:2:3'],
  ...['1:2:3:4::5:6:7:8', '::1:2:3:4:5:6:7:8', '1:2:3:4:5:6:7:8::', '1:2:3:4:5:6:7:', '::1:'],
])('refuses %j, as Go does', (text) => {
  expect(parseIp(text)).toBeUndefined();
});
