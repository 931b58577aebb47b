// The recordings hold what the libraries send. These hold the explanations, and bad input.
import { describe, expect, it } from 'vitest';
import '../../testing/seed.ts';
import { DNS_LIMITS } from '../limits.ts';
import { block, world } from '../testing/world.ts';
import { lookUp } from './look-up.ts';
import { readResolvConf } from './read-resolv-conf.ts';
import { LIBCS } from './settings.ts';

const SERVER = 'nameserver 10.43.0.10\n';
const POD_FILE = `${SERVER}search default.svc.cluster.local svc.cluster.local example.org\noptions ndots:5\n`;

const notesOn = (text, libc) =>
  readResolvConf(text, libc).notes.map(({ line, reason }) => `${line} ${reason}`);

describe('notes on a resolv.conf', () => {
  it.each([
    [`${POD_FILE}\n# comment\u3000\n; too`, []],
    [`${SERVER}option ndots:5`, ['2 misspelt-keyword']],
    [`${SERVER}  search a.test`, ['2 indented']],
    [`${SERVER}search\u3000a.test`, ['2 wide-space']],
    [`${SERVER}lookup file`, ['2 unknown-keyword']],
    [`\ufeff${SERVER}`, ['0 no-nameserver', '1 byte-order-mark']],
    [SERVER.repeat(4), ['4 extra-nameserver']],
    [`${SERVER}nameserver dns.test`, ['2 bad-nameserver']],
    ['nameserver 10.43.0.10 192.168.0.1', ['1 extra-words']],
    [`${SERVER}search a.test # b.test`, ['2 comment-is-domain']],
    [`${SERVER}search a.test\ndomain b.test`, ['2 search-replaced']],
    [`${SERVER}options ndots:16`, ['2 option-capped']],
    [`${SERVER}options ndots:2\noptions ndots:3`, ['2 option-overridden']],
    [`${SERVER}options ndots=2`, ['2 unknown-option']],
  ])('are the same under both libraries for %j', (text, notes) => {
    for (const libc of LIBCS) expect(notesOn(text, libc)).toEqual(notes);
  });

  it.each([
    [
      'nameserver 10.43.0.10\r\nsearch a.test\r\noptions ndots:5\r\n',
      ['0 no-nameserver', '1 carriage-return', '2 carriage-return'],
      [],
    ],
    [`${SERVER}domain a.test b.test`, ['2 extra-words'], []],
    [`${SERVER}search ${'a.test '.repeat(40)}`, [], ['2 line-too-long']],
    [`${SERVER}options ndots:five`, ['2 option-not-a-number'], ['2 unknown-option']],
    [`${SERVER}options rotate`, ['2 option-not-modelled'], ['2 unknown-option']],
  ])('differ for %j', (text, glibc, musl) => {
    expect([notesOn(text, 'glibc'), notesOn(text, 'musl')]).toEqual([glibc, musl]);
  });
});

describe('a trace', () => {
  const { dns } = world({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'db' } });
  const trace = (name, libc, text = POD_FILE, send = dns.send) =>
    lookUp(name, readResolvConf(text, libc), send);
  const verdicts = ({ candidates }) => candidates.map(({ verdict }) => verdict);

  it('says where each candidate came from, who answered, and why the search went on', () => {
    const { plan, candidates, addresses } = trace('db', 'glibc');
    expect(plan).toBe('search-first');
    expect(
      candidates.map((one) => [one.searchDomain, one.queries[0].answeredBy, one.verdict]),
    ).toEqual([
      ['default.svc.cluster.local', 'kubernetes', 'no-such-name'],
      ['svc.cluster.local', 'kubernetes', 'no-data-goes-on'],
      ['example.org', 'forward', 'found'],
    ]);
    expect(addresses).toEqual(['203.0.113.20']);
    expect(verdicts(trace('db', 'musl'))).toEqual(['no-such-name', 'no-data-stops']);
  });

  it("shows that the node's resolver knows no cluster name", () => {
    const { candidates } = trace(
      'kubernetes.default.svc.cluster.local.',
      'glibc',
      'nameserver 192.168.0.1',
    );
    expect(candidates).toMatchObject([
      { verdict: 'no-such-name', queries: [{ outcome: 'outside' }, {}] },
    ]);
  });

  it('tells a refused connection from silence', () => {
    const file = (address) => `nameserver ${address}\nsearch a.test b.test`;
    expect(verdicts(trace('db', 'glibc', file('127.0.0.1')))).toEqual(['failure-stops']);
    expect(verdicts(trace('db', 'glibc', file('192.0.2.53')))).toEqual([
      'failure-ends-search',
      'failure-ends-search',
    ]);
  });

  it('goes on after SERVFAIL only under glibc', () => {
    const failing = world().dns;
    failing.load(block('hosts'));
    expect(verdicts(trace('db', 'glibc', POD_FILE, failing.send))).toEqual(
      Array(4).fill('server-failure-goes-on'),
    );
    expect(verdicts(trace('db', 'musl', POD_FILE, failing.send))).toEqual(['failure-stops']);
  });

  it('tries only so many search domains', () => {
    const text = `${SERVER}search ${'a.test '.repeat(5000)}`;
    expect(notesOn(text, 'glibc')).toEqual(['2 search-over-limit']);
    expect(trace('db', 'glibc', text).candidates).toHaveLength(DNS_LIMITS.searchDomains + 1);
  });
});
