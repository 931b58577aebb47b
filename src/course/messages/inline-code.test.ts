import { expect, test } from 'vitest';
import { splitAtFlags } from './inline-code.ts';

test.each([
  [
    'kubectl delete rs web-1 --cascade=orphan',
    ['kubectl delete rs web-1 ', '--cascade', '=orphan'],
  ],
  ['-l app --show-labels', ['', '-l', ' app ', '--show-labels', '']],
  ['exec web -- ls', ['exec web -- ls']],
])('the flags of %s', (code, parts) => {
  expect(splitAtFlags(code)).toEqual(parts);
});
