// The dig of BIND 9.18. It uses the search list only with +search.

import type { Client } from '../../../../dns/client.ts';
import { withFinalDot } from '../../../../dns/names.ts';
import { joinLines } from '../../../../process/programs/inputs.ts';
import type { Program } from '../../../../process/program.ts';
import { askEach, searchNames, serversFor, type Answered } from '../bind-client.ts';
import { readRequest, USAGE, type DigLookup } from './arguments.ts';
import { replyLines } from './print.ts';

const VERSION = '9.18.49';
const EDNS_BUFFER = 1232;
const COOKIE_SIZE = 12;
const NO_REPLY_EXIT = 9;

function askFor(
  client: Client,
  lookup: DigLookup,
  out: (text: string) => void,
): Answered | undefined {
  const { name = '.', type = 'A', server, port, tries, switches } = lookup;
  const edns = { bufferSize: EDNS_BUFFER, optionsSize: switches.has('cookie') ? COOKIE_SIZE : 0 };
  const transport = switches.has('tcp') ? 'tcp' : 'udp';
  const names = switches.has('search') ? searchNames(client, name) : [withFinalDot(name)];
  const warn = (text: string): void => {
    if (!text.startsWith('Truncated') || switches.has('comments')) out(`;; ${text}\n`);
  };
  const plan = { servers: serversFor('dig', client, server), port, tries, warn };
  return askEach(client, names, { type, transport, ...(switches.has('edns') && edns) }, plan);
}

function bannerLines(args: readonly string[], first: DigLookup | undefined): string[] {
  return [
    '',
    ['; <<>> DiG', VERSION, '<<>>', ...args].join(' '),
    ...(first?.server === undefined ? [] : ['; (1 server found)']),
    ';; global options: +cmd',
  ];
}

export function dig(client: Client): Program {
  return {
    usage: USAGE,
    run({ args, now, out, err }) {
      const { lookups, wantsBanner } = readRequest(args, err);
      let banner = wantsBanner ? bannerLines(args, lookups[0]) : [];
      let exit = 0;
      for (const lookup of lookups) {
        const answered = askFor(client, lookup, out);
        if (!answered || lookup.switches.has('cmd')) out(joinLines(banner));
        banner = [];
        out(
          joinLines(
            answered ? replyLines(answered, lookup, now) : [';; no servers could be reached'],
          ),
        );
        if (!answered) exit = NO_REPLY_EXIT;
      }
      return exit;
    },
  };
}
