// Where the release that we follow differs from the recorded one. The values come from its source.
import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { gapsIn } from '../testing/sentences.ts';
import { alias, block, service, world } from '../testing/world.ts';

const NODE = '192.168.0.1';
const CORP = '192.168.0.53';
const SILENT = '192.0.2.53';
const UPSTREAM = `forward . ${NODE}`;
const KUBERNETES = 'kubernetes cluster.local in-addr.arpa';
const WEB = service('web', {
  clusterIP: '10.43.0.80',
  externalIPs: ['198.51.100.80'],
  ports: [{ name: 'http', port: 80 }],
});

const { dns: loader } = world();
const withOptions = (head, ...options) => `${head} {\n${options.join('\n')}\n}`;
const reasonsOf = ({ remarks }) => remarks.map(({ reason }) => reason);

function serving(corefile, { manifests = [], files = {} } = {}) {
  const { cluster, dns } = world(...manifests);
  const report = dns.load(corefile, 'Corefile', new Map(Object.entries(files)));
  expect(report.problem).toBeUndefined();
  expect(report.remarks.flatMap((remark) => gapsIn('corefile.remark', remark))).toEqual([]);
  function ask(name, type = 'A') {
    const exchange = dns.ask({ name, type });
    for (const { onQuery, onReply } of exchange.steps) {
      expect(gapsIn('corefile.query', onQuery)).toEqual([]);
      if (onReply) expect(gapsIn('corefile.reply', onReply)).toEqual([]);
    }
    return exchange;
  }
  const dataOf = (name, type) => ask(name, type).reply.answer.map(({ data }) => data);
  const printed = () => dns.logs().slice(report.output.length);
  return { cluster, dns, report, ask, dataOf, printed };
}

describe('starting', () => {
  it('prints the release, and the SHA-512 of the parsed file', () => {
    const parsed = '[{"Keys":[".:53"],"Tokens":{"reload":[{"File":"","Line":2,"Text":"reload"}]}}]';
    const digest = createHash('sha512').update(parsed).digest('hex');
    expect(loader.load(block('reload')).output).toEqual([
      '.:53',
      `[INFO] plugin/reload: Running configuration SHA512 = ${digest}`,
      'CoreDNS-1.14.7',
      'linux/amd64, go1.26.6, 427fc80',
    ]);
  });

  it.each([
    [block(`forward 10.0.0.0/8 ${CORP}`), []],
    [block(`forward corp.example ${CORP}`), []],
    [`10.0.0.0/16 {\nforward . ${CORP}\n}`, []],
    [
      block(`forward 10.0.0.0/15 ${CORP}`),
      [
        "[WARNING] plugin/forward: Unsupported CIDR notation: '10.0.0.0/15' expands to multiple zones. Using only '0.10.in-addr.arpa.'.",
      ],
    ],
    [
      'a_b.test {\nlog\n}',
      ['Warning: Domain "a_b.test." does not follow RFC1035 preferred syntax'],
    ],
  ])('warns as CoreDNS does of %j', (text, warnings) => {
    expect(serving(text).report.output.filter((line) => /warning/i.test(line))).toEqual(warnings);
  });

  it('splits an IPv6 network at half a byte', () => {
    const { report } = serving('2001:db8::/35 {\nlog\n}');
    expect(report.output.slice(0, -2)).toEqual([
      '0.8.b.d.0.1.0.0.2.ip6.arpa.:53',
      '1.8.b.d.0.1.0.0.2.ip6.arpa.:53',
    ]);
    expect(reasonsOf(report)).toEqual(['not-recorded']);
  });

  it('serves a zone that is written in capitals', () => {
    const { dataOf, report } = serving(`EXAMPLE.org {\n${UPSTREAM}\n}`);
    expect([dataOf('example.org'), reasonsOf(report)]).toEqual([
      ['203.0.113.10'],
      ['not-recorded'],
    ]);
  });

  it('gives the zones of one block the same plugins', () => {
    const { dns, ask } = serving(`.:53 .:54 {\ncache\n${UPSTREAM}\n}`);
    ask('example.com');
    const query = { name: 'example.com.', type: 'A', transport: 'udp' };
    expect(dns.send('10.43.0.10', query, 54).answeredBy).toBe('cache');
  });

  it.each([block(withOptions('ready')), block('hosts {', 'a } b')])('loads %j', (text) => {
    expect(loader.load(text).problem).toBeUndefined();
  });
});

describe('an error that is captioned as not recorded', () => {
  const forward = (...options) => block(withOptions(UPSTREAM, ...options));
  it.each([
    ['.:53{\nerrors\n}', 'zone is not a valid domain name: .:53{'],
    ['::/0 {\n}', 'invalid CIDR ::/0'],
    ['(a) {\nimport a\n}', 'maximum snippet import depth (10000) exceeded'],
    [block('reload 10x'), 'time: unknown unit "x" in duration "10x"'],
    [block('reload 10s 1ms'), 'jitter value must be 0 or greater or equal to 1s'],
    [block(withOptions('health', 'lameduck 5')), `'5' : time: missing unit in duration "5"`],
    [block(withOptions('health', 'ready')), "unknown property 'ready'"],
    [block(withOptions('log', 'format x')), "unknown property 'format'"],
    [block(withOptions('prometheus', 'x')), 'unknown option: x'],
    [block(withOptions('errors', 'foo')), "Unexpected token 'foo', expecting 'Unknown field foo'"],
    [block(withOptions('errors', 'proxy')), "expecting 'Unknown field proxy'"],
    [block(withOptions('errors', 'consolidate 1m a loud')), 'unknown option in consolidate: loud'],
    [block('loadbalance a b'), 'unknown policy: a'],
    [block('rewrite stop'), 'stop rule must begin with a rule type'],
    [block('forward ./etc/resolv.conf'), "unable to normalize './etc/resolv.conf'"],
    [block('forward . {$UPSTREAM}'), 'invalid address: ""'],
    [block('forward . /etc/hosts'), 'no valid upstream addresses found'],
    [block('forward . /none'), 'failed to resolve "/none": lookup /none: no such host'],
    [block('forward . 192.168.0.01'), 'lookup 192.168.0.01: no such host'],
    [block('forward . a..b'), 'not an IP address, file, or valid domain: "a..b"'],
    [forward('max_fails -2'), 'strconv.ParseUint: parsing "-2": invalid syntax'],
  ])('%j', (text, ending) => {
    const report = loader.load(text);
    expect(report.problem.message.slice(-ending.length)).toBe(ending);
    expect(reasonsOf(report)).toContain('error-not-recorded');
    expect(gapsIn('corefile.problem', report.problem)).toEqual([]);
  });

  it('is not one that the two releases share', () => {
    expect(reasonsOf(loader.load(block('cache 0')))).toEqual([]);
  });
});

describe.each([
  [
    UPSTREAM,
    'health_check 5s no_rec domain example.org',
    'health_check 5s domain a..b',
    'invalid domain name a..b',
  ],
  [UPSTREAM, 'max_idle_conns 10', 'max_idle_conns -1', "max_idle_conns can't be negative: -1"],
  [UPSTREAM, 'max_age 1m', 'max_age 1s', 'max_age (1s) must not be less than expire (10s)'],
  [UPSTREAM, 'read_timeout 3s', 'read_timeout 0', 'read_timeout must be positive: 0s'],
  [UPSTREAM, 'next nxdomain', 'next none', 'none is not a valid rcode'],
  [UPSTREAM, 'failover REFUSED', 'failover NOERROR', 'NoError cannot be used in failover'],
  ['ready', 'monitor continuously', 'monitor often', "monitor type 'often' not supported"],
  ['cache', 'servfail 0', 'servfail 6m', 'over 5 minutes is not permitted'],
  ['cache', 'disable denial', 'disable all', 'must be "success" or "denial"'],
  ['errors', 'consolidate 5m a warning', 'consolidate 5m a info debug', 'multiple log levels'],
  ['errors', 'consolidate 5m a show_first', 'consolidate 5m a show_first info', 'must come before'],
  ['loadbalance', 'prefer 10.0.0.0/8', 'prefer 10.0.0.1', 'invalid CIDR "10.0.0.1"'],
  ['loadbalance weighted none', 'reload 10s', 'reload 0', 'weight file open error'],
  ['prometheus', 'runtime_metrics', 'runtime_metrics on', 'Wrong argument count'],
  [
    'hosts',
    'fallthrough\nfallthrough_unsupported',
    'fallthrough_unsupported',
    'requires fallthrough',
  ],
  ['kubernetes', 'startup_timeout 10s', 'startup_timeout x', 'failed to parse startup_timeout: x'],
  ['kubernetes', 'apiserver_qps 2.5', 'apiserver_burst 2.5', 'invalid apiserver_burst "2.5"'],
  ['rewrite', 'ttl a.test 5-', 'ttl a.test 1-2\n}\nrewrite {\nttl a.test 9-5', "invalid TTL '9-5'"],
])('a newer option of %s', (head, valid, invalid, complaint) => {
  it(`loads, captioned: ${valid}`, () => {
    expect(reasonsOf(serving(block(withOptions(head, valid))).report)).toContain(
      'needs-newer-version',
    );
  });

  it(`is checked: ${invalid}`, () => {
    const report = loader.load(block(withOptions(head, invalid)));
    expect(report.problem.message).toContain(complaint);
    expect(reasonsOf(report)).toContain('needs-newer-version');
  });
});

it.each([
  'forward . dns.example.com',
  `forward . https://${NODE}`,
  `forward . tls://${NODE}%dns.example.com`,
  ...['doh_method GET', `resolver ${NODE}`, 'source_address 10.0.0.1'].map((option) =>
    withOptions(UPSTREAM, option),
  ),
  ...['zonal', 'multicluster', 'labels a=b'].map((option) => withOptions('kubernetes', option)),
  withOptions('cache', 'serve_stale 1h verify', 'serve_stale_policy prefer_positive'),
  withOptions('prometheus', 'tls config.yaml'),
  withOptions('template IN A', 'answer "{{ .Name }} 60 IN A 192.0.2.1"'),
  'rewrite rcode a.test SERVFAIL NOERROR',
  'multisocket 2',
])('%j is valid, and named as not modelled', (lines) => {
  expect(loader.load(block(lines)).problem.reason).toBe('not-modelled');
});

describe('forward', () => {
  const pathOf = ({ steps }) => steps.map(({ line, onQuery }) => `${line} ${onQuery.reason}`);
  const sentBy = ({ steps }) =>
    steps[0].asked.map(({ server, question }) => `${server} ${question.type} ${question.name}`);

  it('tries its lines in order, and not by the longest zone', () => {
    const { ask, report } = serving(
      block(`forward corp.example ${CORP}`, UPSTREAM, `forward example.com ${CORP}`),
    );
    expect(pathOf(ask('git.corp.example'))).toEqual([
      '2 forwarded',
      '3 not-reached',
      '4 not-reached',
    ]);
    expect(pathOf(ask('example.com'))).toEqual(['2 outside-zones', '3 forwarded', '4 not-reached']);
    expect(report.remarks).toEqual([{ line: 3, reason: 'several-forwards', facts: {} }]);
  });

  it('goes on to the next line after a code of next, if there is one', () => {
    const first = withOptions(UPSTREAM, 'next NXDOMAIN');
    expect(serving(block(first, `forward . ${CORP}`)).dataOf('git.corp.example')).toEqual([
      '198.51.100.7',
    ]);
    expect(serving(block(first)).ask('git.corp.example').reply.rcode).toBe('NXDOMAIN');
  });

  it('goes on to the next line after an empty answer, with next_on_nodata', () => {
    const { ask } = serving(block(withOptions(UPSTREAM, 'next_on_nodata'), `forward . ${CORP}`));
    expect(pathOf(ask('v4only.example.com', 'AAAA'))).toEqual(['2 forward-next', '5 forwarded']);
  });

  it.each([
    [`${CORP} ${NODE}`, 'failover REFUSED', 'NOERROR'],
    [CORP, 'failover REFUSED', 'REFUSED'],
    [`${SILENT} ${NODE}`, 'max_connect_attempts 1', 'SERVFAIL'],
  ])('to %s with %s gives %s', (upstreams, option, rcode) => {
    const { ask } = serving(
      block(withOptions(`forward . ${upstreams}`, 'policy sequential', option)),
    );
    expect(ask('example.com').reply.rcode).toBe(rcode);
  });

  it('checks a silent upstream with the domain given, and skips it once it is down', () => {
    const options = ['policy sequential', 'health_check 10s domain Example.org'];
    const { ask, cluster } = serving(block(withOptions(`forward . ${SILENT} ${NODE}`, ...options)));
    const [tried, check, answered] = [
      `${SILENT} A a.test.`,
      `${SILENT} NS example.org.`,
      `${NODE} A a.test.`,
    ];
    expect(sentBy(ask('a.test'))).toEqual([tried, check, answered]);
    cluster.advance(10_000);
    expect(sentBy(ask('a.test'))).toEqual([check, tried, answered]);
    cluster.advance(10_000);
    expect(sentBy(ask('a.test'))).toEqual([check, answered]);
  });

  it.each([
    ['max_fails 1', 'i/o timeout'],
    ['failfast_all_unhealthy_upstreams', 'no healthy proxies'],
  ])('with every upstream down and %s logs %s', (option, error) => {
    const { ask, cluster, printed } = serving(
      block('errors', withOptions(`forward . ${SILENT}`, option)),
    );
    ask('a.test');
    cluster.advance(5000);
    ask('a.test');
    expect(printed().at(-1)).toContain(error);
  });
});

describe('kubernetes', () => {
  const manifests = [WEB, alias('site', 'example.com')];
  it.each([
    ['web.any.svc.cluster.local', 'A'],
    ['*.default.svc.cluster.local', 'A'],
    ['_http._tcp.any.default.svc.cluster.local', 'SRV'],
    ['none.default.svc.cluster.local', 'TXT'],
    ['default.svc.cluster.local', 'TXT'],
    ['x.site.default.svc.cluster.local', 'A'],
    ['80.100.51.198.in-addr.arpa', 'PTR'],
  ])('has no %s %s, and says that this is not recorded', (name, type) => {
    const { reply, steps } = serving(block(KUBERNETES), { manifests }).ask(name, type);
    expect([reply.rcode, steps[0].isUnrecorded]).toEqual(['NXDOMAIN', true]);
  });

  it('finds a Service that is called any', () => {
    const any = service('any', { clusterIP: '10.43.0.81', ports: [{ port: 80 }] });
    const { dataOf } = serving(block(KUBERNETES), { manifests: [WEB, any] });
    expect(dataOf('any.default.svc.cluster.local')).toEqual(['10.43.0.81']);
  });
});

describe('rewrite', () => {
  it.each([
    ['10-20', 20],
    ['-20', 20],
    ['400-', 400],
    ['100-400', 300],
  ])('holds a TTL of 300 within %s', (range, ttl) => {
    const { ask } = serving(block(`rewrite ttl example.com ${range}`, UPSTREAM));
    expect(ask('example.com').reply.answer[0].ttl).toBe(ttl);
  });

  it('runs before cache, which stores the new name', () => {
    const { ask, report } = serving(block('cache', 'rewrite name a.test example.com', UPSTREAM));
    ask('a.test');
    expect([ask('example.com').answeredBy, reasonsOf(report)]).toEqual([
      'cache',
      ['rewrite-before-cache'],
    ]);
  });

  it('undoes the last rule first', () => {
    const rules = ['rewrite continue name a.test b.test', 'rewrite name b.test example.com'];
    const { reply, steps } = serving(block(...rules, UPSTREAM)).ask('a.test');
    expect([reply.answer[0].name, steps[0].isUnrecorded]).toEqual(['a.test.', true]);
  });

  it('restores the question, but not the records, for a rule with no answer', () => {
    const { reply } = serving(block('rewrite name suffix .test .com', UPSTREAM)).ask(
      'example.test',
    );
    expect([reply.question, reply.answer[0].name]).toEqual([undefined, 'example.com.']);
  });

  it('writes a failure itself, which errors logs with code 0 and the new name', () => {
    const { ask, printed } = serving(block('errors', 'rewrite name a.test b.test'));
    expect(ask('a.test').reply.rcode).toBe('SERVFAIL');
    expect(printed()).toEqual([
      '[ERROR] plugin/errors: 0 b.test. A: plugin/rewrite: no next plugin found',
    ]);
  });
});

describe('loadbalance', () => {
  const HOSTS = withOptions('hosts', '192.0.2.1 a.test', '192.0.2.2 a.test', '198.51.100.3 a.test');

  it('puts an address first in proportion to its weight', () => {
    const files = { weights: '# mostly the second\na.test\n192.0.2.2 8\n' };
    const { dataOf } = serving(block('loadbalance weighted weights', HOSTS), { files });
    const firsts = Array.from({ length: 500 }, () => dataOf('a.test')[0]);
    expect(firsts.filter((first) => first === '192.0.2.2').length / 500).toBeCloseTo(0.8, 1);
    expect(new Set(firsts).size).toBe(3);
  });

  it.each([
    ['a.test\n192.0.2.1 0', 'wrong weight value:"0"'],
    ['a.test\nb.test 1', 'wrong IP address:"b.test"'],
    ['192.0.2.1 1', 'missing domain name'],
  ])('refuses the weights %j', (text, complaint) => {
    const { problem } = loader.load(
      block('loadbalance weighted w'),
      'Corefile',
      new Map([['w', text]]),
    );
    expect(problem.message).toBe(`plugin/loadbalance: ${complaint} in weight file w`);
  });

  it('puts preferred networks first, in their order', () => {
    const { dataOf } = serving(
      block(withOptions('loadbalance', 'prefer 198.51.100.0/22 192.0.2.2/31'), HOSTS),
    );
    const orders = Array.from({ length: 10 }, () => dataOf('a.test').join());
    expect(new Set(orders)).toEqual(new Set(['198.51.100.3,192.0.2.2,192.0.2.1']));
  });
});

describe('errors consolidate', () => {
  const summary = "plugin/errors: 3 errors like 'no next' occurred in last 1m0s";
  const first = 'plugin/errors: 2 a.test. A: plugin/errors: no next plugin found';
  it.each([
    ['', [], [`[ERROR] ${summary}`]],
    ['warning', [], [`[WARNING] ${summary}`]],
    ['debug', [], []],
    ['info show_first', [`[INFO] ${first}`], [`[INFO] ${first}`, `[INFO] ${summary}`]],
  ])('with %j logs one line when its period ends', (options, before, after) => {
    const { ask, cluster, printed } = serving(
      block(withOptions('errors', `consolidate 1m "no next" ${options}`)),
    );
    for (const name of ['a.test', 'b.test', 'c.test']) ask(name);
    cluster.advance(59_000);
    expect(printed()).toEqual(before);
    cluster.advance(1000);
    expect(printed()).toEqual(after);
  });
});

describe('cache', () => {
  it('keeps the first TTL with keepttl', () => {
    const { ask, cluster } = serving(block(withOptions('cache 30', 'keepttl'), UPSTREAM));
    ask('example.com');
    cluster.advance(10_000);
    expect(ask('example.com')).toMatchObject({
      answeredBy: 'cache',
      reply: { answer: [{ ttl: 30 }] },
    });
  });

  it.each([
    ['servfail 20s', 'cache'],
    ['servfail 0', 'forward'],
  ])('with %s, leaves a second SERVFAIL to %s', (option, plugin) => {
    const outer = block(withOptions('cache', option), 'forward . 127.0.0.1:54');
    const { ask, cluster } = serving(`${outer}.:54 {\nerrors\n}`);
    ask('a.test');
    cluster.advance(10_000);
    expect(ask('a.test').answeredBy).toBe(plugin);
  });

  it('heeds only the last disable of a kind', () => {
    const lines = ['disable success example.com', 'disable success example.org'];
    const { ask } = serving(block(withOptions('cache', ...lines), UPSTREAM));
    const second = (name) => [ask(name), ask(name)][1].answeredBy;
    expect(['example.com', 'example.org'].map(second)).toEqual(['cache', 'forward']);
  });

  it('does not store a CNAME that leads to no address', () => {
    const { ask } = serving(block('cache', KUBERNETES, UPSTREAM), {
      manifests: [alias('lost', 'none.test')],
    });
    ask('lost.default.svc.cluster.local');
    expect(ask('lost.default.svc.cluster.local').answeredBy).toBe('kubernetes');
  });
});

describe('hosts', () => {
  it('lets a * stand for one label that has no entry of its own', () => {
    const { dataOf } = serving(
      block(withOptions('hosts', '192.0.2.1 *.a.test', '192.0.2.2 own.a.test')),
    );
    const names = ['x.a.test', 'own.a.test', 'x.y.a.test', 'a.test'];
    expect(names.map((name) => dataOf(name))).toEqual([['192.0.2.1'], ['192.0.2.2'], [], []]);
    expect(dataOf('1.2.0.192.in-addr.arpa', 'PTR')).toEqual([]);
  });

  it('passes on other types with fallthrough_unsupported', () => {
    const hosts = withOptions(
      'hosts',
      '192.0.2.1 example.com',
      'fallthrough',
      'fallthrough_unsupported',
    );
    const { ask } = serving(block(hosts, UPSTREAM));
    expect(['MX', 'AAAA'].map((type) => ask('example.com', type).answeredBy)).toEqual([
      'forward',
      'hosts',
    ]);
  });
});

it('template fails a name that no pattern matches, unless it falls through', () => {
  const { reply, steps } = serving(block(withOptions('template IN A', 'match ^a'), UPSTREAM)).ask(
    'example.com',
  );
  expect([reply.rcode, steps[0].isUnrecorded]).toEqual(['SERVFAIL', true]);
});

it('a query on which the chain gives up is logged and counted as SERVFAIL', () => {
  const { dns, ask, printed } = serving(
    block('prometheus', 'log . "{rcode} {>rflags} {rsize}"', 'cache'),
  );
  ask('a.test');
  expect(printed()).toEqual(['[INFO] SERVFAIL qr,rd 24']);
  expect(dns.probe('metrics').body.split('\n')).toEqual(
    expect.arrayContaining([
      'coredns_cache_requests_total{server="dns://:53",view="",zones="."} 1',
      'coredns_dns_responses_total{plugin="",rcode="SERVFAIL",server="dns://:53",view="",zone="."} 1',
    ]),
  );
});
