// The stub resolver of glibc 2.36.

import type { Exchange, Query } from '../exchange.ts';
import { DNS_LIMITS } from '../limits.ts';
import type { DnsRecord } from '../message.ts';
import { countDots, escapeName, nameProblem, withFinalDot } from '../names.ts';
import { isConclusive, type Search, type SearchResult, type Trial } from './search.ts';
import type { Verdict } from './trace.ts';

const EDNS_BUFFER = 1200;
const HOST_NAME = /^(?!-)[\w.-]+$/;
const ENDS_LOOKUP: readonly Verdict[] = ['found', 'alias-without-address'];
const ENDS_SEARCH: readonly Verdict[] = ['failure-ends-search', 'invalid-name'];

/** glibc does not take a reply to another question for its own. */
function isAccepted(exchange: Exchange): boolean {
  return isConclusive(exchange) && !exchange.reply?.question;
}

/** One nameserver after another, and then all again, until one of them gives an answer. */
function askInTurn({ types, settings, send }: Search, name: string): Exchange[][] {
  const { nameservers, switches, attempts } = settings;
  const rounds: Exchange[][] = [];
  const ask = (server: string, transport: Query['transport']): Exchange[] => {
    const bufferSize = switches.includes('edns0') ? EDNS_BUFFER : undefined;
    const round = types.map((type) => send(server, { name, type, transport, bufferSize }));
    rounds.push(round);
    return round;
  };

  const usesTcp = switches.includes('use-vc');
  for (let attempt = 0; attempt < (usesTcp ? 1 : attempts); attempt++) {
    for (const server of nameservers) {
      const round = ask(server, usesTcp ? 'tcp' : 'udp');
      if (round.some(({ reply }) => reply?.isTruncated)) ask(server, 'tcp');
      if (round.some(isAccepted)) return rounds;
    }
  }
  return rounds;
}

/** Only the addresses of the name that was asked for, or of the end of its chain of CNAMEs. */
function addressRecords({ question, reply }: Exchange): DnsRecord[] {
  let owner = question.name.toLowerCase();
  return (reply?.answer ?? []).filter(({ name, type, data }) => {
    if (type === 'CNAME') owner = data.toLowerCase();
    return type === question.type && name.toLowerCase() === owner;
  });
}

function judge(rounds: readonly Exchange[][], records: readonly DnsRecord[]): Verdict {
  const last = rounds.at(-1) ?? [];
  const replies = last.filter(isAccepted).flatMap(({ reply }) => reply ?? []);
  if (records.length > 0) return 'found';
  if (replies.some(({ answer }) => answer.length > 0)) return 'alias-without-address';
  if (replies.some(({ rcode }) => rcode === 'NXDOMAIN')) return 'no-such-name';
  if (replies.length > 0) return 'no-data-goes-on';

  const queries = rounds.flat();
  if (queries.every(({ outcome }) => outcome === 'unreachable')) return 'failure-stops';
  const lastReply = queries.findLast(({ reply }) => reply)?.reply;
  return lastReply?.rcode === 'SERVFAIL' ? 'server-failure-goes-on' : 'failure-ends-search';
}

function tryName(search: Search, searchDomain?: string): Trial {
  const suffix = searchDomain === undefined ? '' : `.${searchDomain.replace(/^\./, '')}`;
  const name = withFinalDot(escapeName(search.name + suffix));
  if (nameProblem(name) || !HOST_NAME.test(search.name)) {
    return { name, searchDomain, queries: [], verdict: 'invalid-name', records: [] };
  }
  // With `no-aaaa`, a query for A stands in to learn whether the name exists.
  const hidesIpv6 = search.settings.switches.includes('no-aaaa');
  const rounds = askInTurn(hidesIpv6 ? { ...search, types: ['A'] } : search, name);
  const records = (rounds.at(-1) ?? []).filter(isAccepted).flatMap(addressRecords);
  const verdict = judge(rounds, records);
  const trial = { name, searchDomain, queries: rounds.flat(), verdict, records };
  const isHidden = hidesIpv6 && !search.types.includes('A') && ENDS_LOOKUP.includes(verdict);
  return isHidden ? { ...trial, verdict: 'no-data-goes-on', records: [] } : trial;
}

export function searchAsGlibc(search: Search): SearchResult {
  const { name, settings } = search;
  if (name.endsWith('.')) return { plan: 'trailing-dot', trials: [tryName(search)] };
  const dots = countDots(name);
  const plan = dots >= settings.ndots ? 'name-first' : 'search-first';
  if (nameProblem(name) || !HOST_NAME.test(name)) return { plan, trials: [tryName(search)] };

  const trials = plan === 'name-first' ? [tryName(search)] : [];
  if (trials.some(({ verdict }) => ENDS_LOOKUP.includes(verdict))) return { plan, trials };
  for (const domain of settings.search.slice(0, DNS_LIMITS.searchDomains)) {
    const trial = tryName(search, domain);
    trials.push(trial);
    if ([...ENDS_LOOKUP, 'failure-stops'].includes(trial.verdict)) return { plan, trials };
    if (ENDS_SEARCH.includes(trial.verdict)) break;
  }

  const wasTried = trials.some((trial) => trial.name === `${name}.`);
  const isBarred = dots === 0 && trials.length > 0 && settings.switches.includes('no-tld-query');
  if (!wasTried && !isBarred) trials.push(tryName(search));
  return { plan, trials };
}
